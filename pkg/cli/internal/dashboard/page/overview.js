// The main column: a summary, the filters, the mosaic of clusters and the matrix.

import { permissionsNote } from "./banner.js";
import { command, stateIcon } from "./components.js";
import { h } from "./dom.js";
import { number } from "./format.js";
import { headline } from "./headline.js";
import { matrix } from "./matrix.js";
import { mosaic } from "./mosaic.js";
import { link, unfiltered } from "./route.js";
import { labelKeys } from "./select.js";
import { styleOf } from "./states.js";

/** @import {Child} from "./dom.js" */
/** @import {Fleet} from "./fleet.js" */
/** @import {Frame} from "./frame.js" */
/** @import {Route} from "./route.js" */
/** @import {Selection} from "./select.js" */
/** @import {Tally} from "./states.js" */
/** @import {Suggestion} from "./types.js" */

/** With no more clusters than this, the matrix alone shows them all. */
const mosaicThreshold = 12;

/** @param {Fleet} fleet @param {Route} route @param {Selection} selection @param {Frame} frame @returns {Child[]} */
export function overview(fleet, route, selection, frame) {
  if (!fleet.about) return [];
  const { rows, members } = selection;
  const clear = h("a", { href: link(route, unfiltered) }, "Clear the filters");
  /** @param {string} noun @param {Child[]} hint */
  const noMatch = (noun, hint = []) => h("p", { class: "empty" }, `No ${noun} matches. `, clear, hint);

  let clusters = /** @type {Child} */ (fleet.clusters.size > mosaicThreshold || rows.length === 0) && mosaic(route, selection, frame.width);
  if (fleet.clusters.size === 0 && members.length === 0 && !fleet.hidden.includes("managedclusters")) {
    clusters = empty("No cluster has joined", "A cluster appears here as soon as it asks to join the hub.", fleet.about.invite);
  } else if (members.length === 0 && (route.clusters || route.clusterState || route.placements || route.placementState)) {
    clusters = noMatch("cluster");
  }
  let placements = rows.length > 0 ? matrix(route, selection, frame, fleet.hidden.includes("manifestworks")) : noMatch("placement", clusterLabelHint(fleet, route));
  if (fleet.placements.size === 0) {
    const text = fleet.about.scope ? `There is none in this scope: ${fleet.about.scope}.` : "A placement says which objects go to which clusters. Tenants' placements show with -n or -A.";
    placements = empty("Nothing is placed yet", text, fleet.about.apply);
  }
  const filters = h("search", { hidden: fleet.placements.size + fleet.clusters.size === 0 },
    search(route, "clusters", "Cluster or label=value"), search(route, "placements", "Placement or label=value"), grouping(fleet, route));
  return [
    h("div", { class: "verdict" }, headline(fleet, route), filters, permissionsNote(fleet)),
    card("Clusters", members.length, chips(route, "clusterState", selection.clusterStates), clusters),
    card("Placements", rows.length, chips(route, "placementState", selection.placementStates), placements),
  ];
}

/** Offers to move a cluster's label out of the filter on placements. @param {Fleet} fleet @param {Route} route @returns {Child[]} */
function clusterLabelHint(fleet, route) {
  const keys = labelKeys(fleet);
  const words = route.placements.match(/[^\s,]+/g) ?? [];
  const labels = words.filter((word) => keys.includes(/^(.+?)!?=/.exec(word)?.[1] ?? ""));
  const changes = { placements: words.filter((word) => !labels.includes(word)).join(" "), clusters: [route.clusters, ...labels].join(" ").trim() };
  return labels.length > 0 ? [", or ", h("a", { href: link(route, changes) }, `filter clusters by ${labels.join(" ")}`)] : [];
}

/** @param {string} title @param {number} shown @param {Child} legend @param {Child} body */
function card(title, shown, legend, body) {
  return h("section", { class: "card" }, h("header", {}, h("h2", {}, title, h("span", {}, number(shown))), legend), body);
}

/** The legend, whose entries are also the filter by state. @param {Route} route @param {"clusterState" | "placementState"} key @param {Tally} tally */
function chips(route, key, tally) {
  // Keep the chosen state's chip when its count drops to zero, so that the filter can be turned off.
  const entries = (route[key] ? tally.add(route[key], 0) : tally).entries();
  return h(
    "nav",
    { class: "chips", "aria-label": "Filter by state" },
    entries.map(([state, n]) => {
      const chosen = route[key] === state;
      const attributes = { class: styleOf(state).tone, href: link(route, { [key]: chosen ? "" : state }), "aria-current": chosen && "true" };
      return h("a", { ...attributes, "data-key": `${key} ${state}` }, stateIcon(state), h("b", {}, number(n)), state.toLowerCase());
    }),
  );
}

/** @param {Route} route @param {"clusters" | "placements"} name @param {string} placeholder */
function search(route, name, placeholder) {
  return h("input", { type: "search", name, value: route[name], "aria-label": `Filter ${name}`, placeholder, autocomplete: "off", spellcheck: "false" });
}

/** @param {Fleet} fleet @param {Route} route */
function grouping(fleet, route) {
  const keys = [...new Set(["", ...labelKeys(fleet), route.group])];
  return h(
    "select",
    { name: "group", value: route.group, "aria-label": "Group clusters by a label" },
    keys.map((key) => h("option", { value: key }, key ? `Group by ${key}` : "No grouping")),
  );
}

/** @param {string} title @param {string} text @param {Suggestion} suggestion */
const empty = (title, text, suggestion) => h("div", { class: "empty" }, h("h3", {}, title), h("p", {}, text), command(suggestion));
