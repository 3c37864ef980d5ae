// Offers an order: as a button if the command allows orders, and otherwise as a command line to copy.

import { command } from "./components.js";
import { h } from "./dom.js";

/** @import {Fleet} from "./fleet.js" */
/** @import {Order, Suggestion} from "./types.js" */

/** As suggest.Name: a name from a status must not become a flag, or several words. @param {string} name */
const word = (name) => (/^[A-Za-z0-9][A-Za-z0-9:._-]*$/.test(name) ? name : "NAME");

/** Returns the words that follow "kubectl nave". @param {Order} order */
function commandWords({ action, placement, stage, revision, cluster }) {
  const [name = "", namespace] = placement.split("/").reverse();
  const flags = [["-n", namespace], [action === "promote" ? "--to" : "--stage", stage], ["--revision", revision], ["--cluster", cluster]];
  return [action, word(name), ...flags.flatMap(([flag, value]) => (value ? [flag, word(value)] : []))];
}

/** Returns, for example, "Promote to prod". @param {Order} order */
export function orderLabel({ action, stage, cluster }) {
  const there = cluster ? ` on ${cluster}` : "";
  return {
    promote: `Promote to ${stage}`,
    approve: stage ? `Approve ${stage}` : "Approve",
    rollback: stage ? `Roll back ${stage}` : "Roll back",
    pause: `Pause${there}`,
    resume: `Resume${there}`,
    retry: `Retry${there}`,
  }[action];
}

/**
 * An order's button, which opens the dialog that shows what it will do, or its command line.
 * @param {Fleet} fleet
 * @param {Order} order
 * @param {string} [label] The button's text, or the command's caption.
 */
export function orderControl(fleet, order, label = orderLabel(order)) {
  if (!fleet.about?.orderToken) {
    return command({ purpose: label, command: ["kubectl nave", ...commandWords(order), fleet.about?.flags].filter(Boolean).join(" ") });
  }
  const attributes = { type: "button", class: `order ${order.action}`, "aria-haspopup": "dialog", "data-order": JSON.stringify(order) };
  return h("button", { ...attributes, "aria-disabled": fleet.isOutOfDate && "true" }, label);
}

/**
 * A suggested command, or its button if the page can give that order.
 * @param {Fleet} fleet
 * @param {Suggestion} suggestion
 * @param {string} placement The key of the one that it is for.
 */
export function suggestionControl(fleet, suggestion, placement) {
  if (!suggestion.order || !fleet.about?.orderToken) return command(suggestion);
  return h("div", { class: "offer" }, h("small", {}, suggestion.purpose), orderControl(fleet, { ...suggestion.order, placement }));
}
