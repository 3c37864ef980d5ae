// The dialog that shows what an order will do, gives it, and shows the hub's answer.

import { stateIcon } from "./components.js";
import { byId, draw, h } from "./dom.js";
import { count } from "./format.js";
import { orderLabel } from "./order.js";

/** @import {Child} from "./dom.js" */
/** @import {Fleet} from "./fleet.js" */
/** @import {Move, Order, OrderReply, Placement, Position, Preview} from "./types.js" */

/**
 * @typedef {object} Attempt
 * @property {Order} order
 * @property {Position} shown
 * @property {"previewing" | "asking" | "sending" | "ended"} step
 * @property {Preview} [preview]
 * @property {OrderReply} [reply] What ended it.
 */

/** As submit.MaxReason. */
const maxReason = 256;
/** Longer than the command takes to give up on the hub, in milliseconds. */
const replyTimeout = 60_000;

/** @param {Placement} [placement] @returns {Position} */
const positionOf = (placement) => ({
  revision: placement?.revision ?? "",
  stages: Object.fromEntries((placement?.stages ?? []).map(({ name, target, revision }) => [name, target ?? revision ?? ""])),
});

export class OrderDialog {
  #element = /** @type {HTMLDialogElement} */ (byId("order"));
  /** @type {Attempt | undefined} */
  #attempt;
  #fleet;

  /** @param {Fleet} fleet */
  constructor(fleet) {
    this.#fleet = fleet;
    const dialog = this.#element;
    dialog.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send();
    });
    dialog.addEventListener("click", (event) => {
      // The second click of a double click would land on whatever the first has brought up.
      if (event.detail > 1 && event.target instanceof HTMLButtonElement) event.preventDefault();
      else if (event.target instanceof HTMLElement && event.target.hasAttribute("data-close")) dialog.close();
    });
    // Likewise an Enter that is still held down from opening it.
    dialog.addEventListener("keydown", (event) => event.key === "Enter" && event.repeat && event.preventDefault());
    dialog.addEventListener("close", () => {
      // The button that opened it may have gone with the order.
      if (document.activeElement === document.body || dialog.contains(document.activeElement)) (byId("panel").hidden ? byId("fleet") : byId("panel")).focus();
    });
  }

  /** @param {Order} order */
  async open(order) {
    if (this.#attempt?.step === "sending") return this.#show();
    if (this.#fleet.isOutOfDate) return;
    /** @type {Attempt} */
    const attempt = { order, shown: positionOf(this.#fleet.placements.get(order.placement)), step: "previewing" };
    this.#attempt = attempt;
    draw(this.#element, []);
    this.#show();
    const reply = await this.#post("orders/preview", { ...order, shown: attempt.shown }, "Nothing has been ordered.");
    attempt.preview = reply.preview;
    attempt.step = reply.preview?.request ? "asking" : "ended";
    if (attempt.step === "ended") attempt.reply = reply;
    if (attempt === this.#attempt && this.#element.open) this.#show();
  }

  async #send() {
    const attempt = this.#attempt;
    if (attempt?.step !== "asking" || this.#fleet.isOutOfDate) return;
    attempt.step = "sending";
    const reason = this.#element.querySelector("input")?.value;
    this.render();
    const body = { ...attempt.preview?.request, placement: attempt.order.placement, reason, shown: attempt.shown, id: crypto.randomUUID() };
    attempt.reply = await this.#post("orders", body, "The order may or may not have been given. Look at the placement before you give it again.");
    attempt.step = "ended";
    // The answer is shown also if the dialog was closed meanwhile.
    this.#show();
  }

  /** @param {string} path @param {object} body @param {string} ifUnanswered @returns {Promise<OrderReply>} */
  async #post(path, body, ifUnanswered) {
    try {
      const response = await fetch(path, {
        method: "POST",
        headers: { "Content-Type": "application/json", "Nave-Order-Token": this.#fleet.about?.orderToken ?? "" },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(replyTimeout),
      });
      return response.headers.get("Content-Type") === "application/json" ? await response.json() : { error: await response.text() };
    } catch {
      return { error: "the dashboard command is not answering", next: ifUnanswered };
    }
  }

  /** Opens the dialog if it is closed, and puts the focus on what comes next. It never goes to the button that gives the order. */
  #show() {
    if (!this.#element.open) this.#element.showModal();
    this.render();
    /** @type {HTMLElement | null} */ (this.#element.querySelector("input, [data-close]"))?.focus();
  }

  render() {
    if (this.#attempt && this.#element.open) draw(this.#element, [form(this.#attempt, this.#fleet.isOutOfDate)]);
  }
}

/** @param {Attempt} attempt @param {boolean} isOutOfDate */
function form({ order, step, preview, reply }, isOutOfDate) {
  const request = preview?.request;
  const label = orderLabel({ ...order, ...request });
  const isOpen = step === "asking" || step === "sending";
  return h("form", {},
    h("header", {}, h("h2", { id: "order-title" }, label, h("span", {}, order.placement))),
    h("div", { id: "order-effect" }, request && preview && effect(preview)),
    h("div", {}, isOpen && order.action !== "resume" && h("label", {},
      h("span", {}, "Reason", h("small", {}, "Optional, such as a ticket")),
      h("input", { name: "reason", maxlength: maxReason, autocomplete: "off", readonly: step === "sending" }))),
    h("div", { role: "status" }, progress(step, isOutOfDate), reply && outcome(reply)),
    h("footer", {},
      h("small", {}, preview?.by && `As ${preview.by}`),
      h("button", { type: "button", "data-close": true }, step === "previewing" || step === "asking" ? "Cancel" : "Close"),
      isOpen && h("button", { type: "submit", class: `primary ${order.action}`, "aria-disabled": (step === "sending" || isOutOfDate) && "true" }, label)));
}

/** @param {Preview} preview @returns {Child[]} */
function effect({ summary, moves = [], notes = [] }) {
  /** @param {Move} move */
  const row = ({ stage, clusters, from, to, gated }) =>
    h("tr", { class: !to && "faint" },
      h("th", { scope: "row" }, stage ?? "All", h("small", {}, count(clusters, "cluster"))),
      h("td", {}, from),
      h("td", {}, to ? h("b", {}, to) : "Unchanged", gated && h("small", {}, "Through its gates: it has never passed there")));
  return [
    h("p", {}, summary),
    moves.length > 0 && h("table", {},
      h("thead", {}, h("tr", {}, ["Stage", "From", "To"].map((name) => h("th", { scope: "col" }, name)))),
      h("tbody", {}, moves.map(row))),
    ...notes.map((note) => h("p", { class: "faint" }, note)),
  ];
}

/** @param {Attempt["step"]} step @param {boolean} isOutOfDate */
function progress(step, isOutOfDate) {
  if (step === "previewing") return h("p", { class: "note" }, "Asking the hub what this would do…");
  if (step === "sending") return h("p", { class: "note" }, "Waiting for the hub's answer…");
  return step === "asking" && isOutOfDate && result("Stalled", "bad", "The page is out of date", "No order can be given until it is live again.");
}

/** @param {OrderReply} reply */
function outcome({ preview, answer, error, next }) {
  if (error) return result("Stalled", "bad", error.charAt(0).toUpperCase() + error.slice(1), next);
  return preview ? result("Applied", "idle", "There is nothing to do", preview.summary) : result("Healthy", "good", "Done", answer);
}

/** @param {string} state @param {string} tone @param {string} title @param {string} [text] */
const result = (state, tone, title, text) => h("div", { class: `result ${tone}` }, stateIcon(state), h("p", {}, h("b", {}, title), text));
