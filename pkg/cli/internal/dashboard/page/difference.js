// The difference between two revisions or stages, as "kubectl nave diff" prints it.

import { command } from "./components.js";
import { h } from "./dom.js";
import { count, revisionLabel } from "./format.js";
import { link } from "./route.js";

/** @import {Page} from "./release.js" */
/** @import {Route} from "./route.js" */
/** @import {Difference, Placement, Span} from "./types.js" */

/** The wait before a request, in milliseconds. An arrow key in a closed list chooses each entry on its way. */
const settleTime = 250;

/** Fetches the difference that the address asks for, and again only if a stage that it names moves. */
export class DifferenceSource {
  /** Unset while it is awaited. @type {Difference | undefined} */
  difference;
  #question = "";
  /** @type {AbortController | undefined} */
  #request;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {Route} route @param {Placement} [placement] */
  show({ from, to }, placement) {
    /** @param {string} side */
    const revisionOf = (side) => {
      const stage = placement?.stages?.find(({ name }) => side === `stage/${name}`);
      return stage?.revision ?? stage?.target;
    };
    const question = placement && from && to ? JSON.stringify([placement.key, from, to, revisionOf(from), revisionOf(to)]) : "";
    if (question === this.#question) return;
    this.forget();
    this.#question = question;
    if (!placement || !question) return;
    const { signal } = (this.#request = new AbortController());
    setTimeout(() => this.#fetch(new URLSearchParams({ placement: placement.key, from, to }), signal), settleTime);
  }

  /** Has the next call of show ask anew. */
  forget() {
    this.#request?.abort();
    this.#question = "";
    this.difference = undefined;
  }

  /** @param {URLSearchParams} query @param {AbortSignal} signal */
  async #fetch(query, signal) {
    /** @type {Difference} */
    let difference;
    try {
      const response = await fetch(`difference?${query}`, { signal });
      difference = response.ok ? await response.json() : { error: await response.text() };
    } catch {
      difference = { error: "the dashboard command is not answering" };
    }
    if (signal.aborted) return;
    this.difference = difference;
    this.#changed();
  }
}

/** @param {Route} route @param {string} from @param {string} to */
export const differenceLink = (route, from, to) =>
  h("a", { class: "changes", href: link(route, { from, to }), "aria-label": `Changes from ${from} to ${to}` }, "Changes");

/** @param {Page} page @param {Difference} [difference] */
export function differenceCard(page, difference) {
  const { from, to } = page.route;
  const isAsked = !!from && !!to;
  let status = "Choose two revisions or stages. A stage stands for the last revision that passed it.";
  if (isAsked) status = difference ? "" : "Comparing…";
  return h("section", { class: "card comparison" },
    h("header", {}, h("h2", { id: "difference", tabindex: -1 }, "Difference"), sidePicker(page, "from", "From"), sidePicker(page, "to", "To")),
    h("div", { role: "status" }, status && h("p", { class: "none" }, status), difference?.error && failure(difference)),
    difference?.lines && h("pre", { tabindex: 0, role: "region", "aria-label": "The difference", "data-key": "lines" },
      difference.lines.map(line),
      !!difference.moreLines && h("div", { class: "faint" }, `And ${count(difference.moreLines, "more line")}.`)),
    difference?.command && h("footer", {}, command(difference.command)));
}

/** main.js puts what is chosen into the address. @param {Page} page @param {"from" | "to"} name @param {string} label */
function sidePicker({ route, placement, revisions }, name, label) {
  /** @param {string} value @param {string} [text] */
  const option = (value, text) => h("option", { value }, text);
  const stages = (placement.stages ?? []).filter(({ revision, target }) => revision || target).map((stage) => option(`stage/${stage.name}`, `Stage ${stage.name}`));
  const kept = revisions.map(({ revision }) => option(revision, revisionLabel({ revisions }, revision)));
  const isListed = !route[name] || [...stages, ...kept].some(({ attributes }) => attributes.value === route[name]);
  return h("label", {}, label,
    h("select", { name, value: route[name] },
      option("", "Choose"),
      stages.length > 0 && h("optgroup", { label: "Stages" }, stages),
      h("optgroup", { label: "Revisions" }, kept),
      !isListed && option(route[name], route[name])));
}

/** @param {Difference} difference */
const failure = ({ error, next, forbidden }) =>
  h("div", { class: "failure" },
    h("p", { class: "message lead bad" }, h("b", {}, forbidden ? "You may not read this placement's revisions. " : "The difference cannot be shown: "), error),
    next && h("p", { class: "faint" }, next),
    h("button", { type: "button", "data-compare-again": true }, "Try again"));

/** @param {Span[]} spans */
function line(spans) {
  const [indent, only, ...rest] = spans;
  // A line that is all added or removed text gets that colour behind it.
  const isWhole = !indent?.text.trim() && rest.length === 0 && /^[-+] /.test(only?.text ?? "");
  return h("div", { class: isWhole && only?.style }, spans.map(({ text, style }) => (style ? h("span", { class: style }, text) : text)));
}
