// Small components that are shared by all parts of the page.

import { h } from "./dom.js";
import { number } from "./format.js";
import { styleOf } from "./states.js";

/** @import {Child} from "./dom.js" */
/** @import {Suggestion} from "./types.js" */

/** A state's icon. It is hidden from screen readers, so the caller must also name the state. @param {string} state */
export function stateIcon(state) {
  const { tone, icon } = styleOf(state);
  return h("svg", { class: `mark ${tone}`, "aria-hidden": "true" }, h("use", { href: `#${icon}` }));
}

/** A state's icon and name. @param {string} state */
export const badge = (state) => h("span", { class: `badge ${styleOf(state).tone}` }, stateIcon(state), state);

/** Returns, for example, "2 degraded, 38 healthy". @param {[string, number][]} counts */
export const formatCounts = (counts) => counts.map(([state, n]) => `${number(n)} ${state.toLowerCase()}`).join(", ");

/** A bar of each state's share. Even one in thousands stays visible. @param {[string, number][]} counts */
export function bar(counts) {
  const shares = counts.filter(([, n]) => n > 0);
  return h(
    "span",
    { class: "bar", role: "img", "aria-label": formatCounts(shares) || "none", title: formatCounts(shares) },
    shares.toReversed().map(([state, n]) => h("i", { class: styleOf(state).tone, style: `flex-grow: ${Number(n)}` })),
  );
}

/** A command line, with a button that copies it. @param {Suggestion} suggestion */
export function command({ purpose, command }) {
  // A line would otherwise break at a hyphen.
  const words = command.split(/( )/).map((word) => (word === " " ? word : h("span", {}, word)));
  return h(
    "figure",
    { class: "command" },
    h("figcaption", {}, purpose),
    h("div", {}, h("code", {}, words), h("button", { type: "button", "data-copy": true, "aria-label": `Copy: ${purpose}` }, "Copy")),
  );
}

/** A titled part of the side panel, or nothing if it is empty. @param {string} title @param {...(Child | Child[])} children */
export function section(title, ...children) {
  return children.flat().some(Boolean) && h("section", {}, h("h3", {}, title), ...children);
}

/** A list of names and values. Pairs with no value are omitted. @param {[string, Child][]} pairs */
export function facts(pairs) {
  return h("dl", { class: "facts" }, pairs.map(([name, value]) => !!value && h("div", {}, h("dt", {}, name), h("dd", {}, value))));
}
