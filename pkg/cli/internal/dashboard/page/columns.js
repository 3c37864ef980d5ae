// The matrix's two kinds of column: a cluster, and a group of clusters.

import { formatCounts, stateIcon } from "./components.js";
import { h } from "./dom.js";
import { age, count, number } from "./format.js";
import { groupLink, panelLink } from "./route.js";
import { tallyOf } from "./select.js";
import { styleOf } from "./states.js";

/** @import {Shape} from "./dom.js" */
/** @import {Entry} from "./matrix.js" */
/** @import {Route} from "./route.js" */
/** @import {Group, Member, Row} from "./select.js" */

/** @typedef {{key: string, heading: Entry, cell: (row: Row) => Entry}} Column */

/**
 * @param {Route} route
 * @param {Member} member
 * @param {string} caption
 * @param {boolean} wide
 * @param {boolean} partial
 * @returns {Column}
 */
export function clusterColumn(route, { cluster }, caption, wide, partial) {
  const { name } = cluster;
  const notable = cluster.state !== "Reachable" && cluster.state !== "Unknown";
  const heard = cluster.state === "Overdue" && cluster.lastHeard && `${age(cluster.lastHeard)} ago`;
  const state = heard ? `Last heard ${heard}` : cluster.state;
  return {
    key: name,
    heading: {
      href: panelLink(route, "", name),
      label: `${name}: ${state}`,
      chosen: route.cluster === name,
      content: [h("b", {}, caption), wide && h("small", { class: heard && "late" }, notable ? state : cluster.version)],
    },
    cell({ placement, cells }) {
      const cell = cells.get(name);
      const state = cell?.state ?? (partial ? "No problem listed" : "Not placed");
      // Health that is no longer being reported is not drawn as health.
      const look = heard && state === "Healthy" ? "Overdue" : state;
      return {
        href: panelLink(route, placement.key, name),
        label: `${placement.key} on ${name}: ${state}${cell?.revision ? `, revision ${cell.revision}` : ""}${cell && heard ? `, as last heard ${heard}` : ""}`,
        chosen: route.placement === placement.key && route.cluster === name,
        tone: cell ? styleOf(look).tone : "absent",
        content: cell ? [stateIcon(look), wide && cellText(look === state ? state : "Was healthy", cell.revision)] : [],
      };
    },
  };
}

/** @param {Route} route @param {Group} group @param {string} caption @param {boolean} wide @returns {Column} */
export function groupColumn(route, group, caption, wide) {
  const size = count(group.members.length, "cluster");
  const unreachable = group.members.filter(({ cluster }) => cluster.state === "Unreachable").length;
  const note = unreachable > 0 ? `${number(unreachable)} of ${number(group.members.length)} unreachable` : size;
  return {
    key: group.term,
    heading: {
      href: groupLink(route, group),
      label: `${group.name}: ${note}`,
      content: [unreachable > 0 && !wide && stateIcon("Unreachable"), h("b", {}, caption), wide && h("small", {}, note)],
    },
    cell(row) {
      const counts = tallyOf(row, group.members).entries();
      const total = counts.reduce((sum, [, n]) => sum + n, 0);
      // A few unreachable clusters are counted in the heading. As the worst state, they would hide every other in the column.
      const worst = counts.find(([state, n]) => state !== "Unreachable" || 2 * n >= total);
      return {
        href: groupLink({ ...route, placements: `"${row.placement.key}"` }, group),
        label: `${row.placement.key} on ${group.name}: ${formatCounts(counts) || "none"}`,
        tone: worst ? styleOf(worst[0]).tone : "absent",
        content: worst ? [stateIcon(worst[0]), wide && cellText(worst[0], worst[1] < total ? `${number(worst[1])} of ${number(total)}` : `all ${number(total)}`)] : [],
      };
    },
  };
}

/** @param {string} state @param {string} [note] @returns {Shape} */
const cellText = (state, note) => h("span", { class: "name" }, h("span", {}, state), h("small", {}, note));
