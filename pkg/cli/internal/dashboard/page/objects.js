// A placement's objects on one cluster, the failing ones first and with their drift.

import { h } from "./dom.js";
import { badge, mark, section } from "./parts.js";
import { lookOf } from "./states.js";
import { count, number, spaced } from "./words.js";

/** @import {Delivered, Drift} from "./types.js" */

/** Of the objects that are well, only this many are listed until the reader asks. */
const atFirst = 12;

/** @param {Delivered[]} objects */
export function objectSections(objects) {
  const assumed = objects.filter(isAssumed);
  const well = objects.filter((object) => isWell(object) && !isAssumed(object));
  const troubled = objects.filter((object) => !isWell(object));
  return [
    section(`Not healthy: ${number(troubled.length)} of ${count(objects.length, "object")}`, troubled.map(trouble)),
    section("Assumed to be healthy", assumed.map(trouble)),
    section(troubled.length + assumed.length > 0 ? "The other objects" : "Objects",
      well.length > 0 && list(well.slice(0, atFirst)),
      well.length > atFirst && h("details", {}, h("summary", {}, `${number(well.length - atFirst)} more`), list(well.slice(atFirst)))),
  ];
}

/** @param {Delivered} object */
const isAssumed = ({ state, reason }) => state === "Healthy" && reason === "Assumed";

/** @param {Delivered} object */
const isWell = ({ state, drift }) => !drift && (state === "Healthy" || state === "Applied");

/** @param {Delivered} object */
const title = ({ kind, namespace, name }) => h("span", { class: "title" }, h("span", {}, kind), " ", h("b", {}, namespace ? `${namespace}/${name}` : name));

/** @param {Delivered[]} objects */
const list = (objects) => h("ul", { class: "list" }, objects.map((object) => h("li", {}, h("div", {}, mark(object.state), title(object), h("small", {}, object.state)))));

/** @param {Delivered} object */
function trouble(object) {
  const { state, reason, message, drift } = object;
  // The message of a drifted object is its drift over again.
  const repeated = (reason === "Drifted" || reason === "Fighting") && (drift?.missing || drift?.changes);
  return h("article", { class: `finding ${lookOf(state).tone}` },
    h("header", {}, title(object), badge(state)),
    !repeated && message && h("p", { class: "message" }, reason && reason !== state && h("b", {}, `${spaced(reason)}: `), message),
    drift && difference(drift));
}

/** @param {Drift} drift */
function difference({ missing, changes = [], more, managers, fighting }) {
  const notes = [
    missing && "The object is missing from the cluster.",
    more && `The agent left out ${count(more, "more change")}.`,
    managers && `Changed by ${managers.join(", ")}.`,
    fighting && "Repairs keep being undone, so they are spaced out.",
  ];
  /** @param {string} side @param {string} [value] */
  const line = (side, value) => h("div", { class: side }, h("span", {}, side), h("code", {}, value));
  return h("div", { class: "difference" },
    changes.map(({ path, live, wanted }) =>
      h("div", { class: "change" }, h("code", {}, path), live || wanted ? [line("wanted", wanted), line("live", live)] : h("p", {}, "Changed. A Secret's values are not shown."))),
    notes.some(Boolean) && h("p", {}, notes.filter(Boolean).join(" ")));
}
