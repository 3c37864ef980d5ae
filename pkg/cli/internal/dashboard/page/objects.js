// A placement's objects on one cluster, the failing ones first and with their drift.

import { badge, section, stateIcon } from "./components.js";
import { h } from "./dom.js";
import { count, humanizeReason, number } from "./format.js";
import { styleOf } from "./states.js";

/** @import {Delivered, Drift} from "./types.js" */

/** How many healthy objects are listed before the list is expanded. */
const maxListed = 12;

/** @param {Delivered[]} objects */
export function objectSections(objects) {
  const assumed = objects.filter(isAssumed);
  const healthy = objects.filter((object) => isHealthy(object) && !isAssumed(object));
  const unhealthy = objects.filter((object) => !isHealthy(object));
  return [
    section(`Not healthy: ${number(unhealthy.length)} of ${count(objects.length, "object")}`, unhealthy.map(objectCard)),
    section("Assumed to be healthy", assumed.map(objectCard)),
    section(unhealthy.length + assumed.length > 0 ? "The other objects" : "Objects",
      healthy.length > 0 && list(healthy.slice(0, maxListed)),
      healthy.length > maxListed && h("details", {}, h("summary", {}, `${number(healthy.length - maxListed)} more`), list(healthy.slice(maxListed)))),
  ];
}

/** @param {Delivered} object */
const isAssumed = ({ state, reason }) => state === "Healthy" && reason === "Assumed";

/** @param {Delivered} object */
const isHealthy = ({ state, drift }) => !drift && (state === "Healthy" || state === "Applied");

/** @param {Delivered} object */
const title = ({ kind, namespace, name }) => h("span", { class: "title" }, h("span", {}, kind), " ", h("b", {}, namespace ? `${namespace}/${name}` : name));

/** @param {Delivered[]} objects */
const list = (objects) => h("ul", { class: "list" }, objects.map((object) => h("li", {}, h("div", {}, stateIcon(object.state), title(object), h("small", {}, object.state)))));

/** @param {Delivered} object */
function objectCard(object) {
  const { state, reason, message, drift } = object;
  // The message of a drifted object only repeats its drift.
  const repeated = (reason === "Drifted" || reason === "Fighting") && (drift?.missing || drift?.changes);
  return h("article", { class: `finding ${styleOf(state).tone}` },
    h("header", {}, title(object), badge(state)),
    !repeated && message && h("p", { class: "message" }, reason && reason !== state && h("b", {}, `${humanizeReason(reason)}: `), message),
    drift && driftDetails(drift));
}

/** @param {Drift} drift */
function driftDetails({ missing, changes = [], more, managers, fighting }) {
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
