// Placements by clusters, or by groups of clusters.

import { clusterColumn, groupColumn } from "./columns.js";
import { bar, stateIcon } from "./components.js";
import { h } from "./dom.js";
import { count, humanizeReason, number } from "./format.js";
import { shorten } from "./names.js";
import { panelLink } from "./route.js";
import { Tally, styleOf } from "./states.js";

/** @import {Child} from "./dom.js" */
/** @import {Frame} from "./frame.js" */
/** @import {Route} from "./route.js" */
/** @import {Row, Selection} from "./select.js" */

/** @typedef {{href: string, label: string, content: Child[], chosen?: boolean, tone?: string}} Entry What one place in the matrix holds. */

/**
 * @param {Route} route
 * @param {Selection} selection
 * @param {Frame} frame
 * @param {boolean} partial Whether only some deliveries are known.
 */
export function matrix(route, { rows, members, groups }, frame, partial) {
  const end = frame.from + frame.size;
  const [shownGroups, shownMembers] = [groups.slice(frame.from, end), members.slice(frame.from, end)];
  const names = route.group ? groups.map(({ name }) => name) : members.map(({ cluster }) => cluster.name);
  const captions = shorten(names.slice(frame.from, end), frame.nameRoom.column, names);
  const rowCaptions = shorten(rows.slice(0, frame.rows).map(({ placement }) => placement.key), frame.nameRoom.row);
  const columns = route.group
    ? shownGroups.map((group, i) => groupColumn(route, group, captions[i] ?? "", frame.wide))
    : shownMembers.map((member, i) => clusterColumn(route, member, captions[i] ?? "", frame.wide, partial));
  /** @param {number} row @param {number} column @param {string} key @param {Entry} entry */
  const place = (row, column, key, { href, label, content, chosen, tone }) =>
    h("a", {
      href, class: tone, title: label, "aria-label": label, "aria-current": chosen && "true",
      "data-key": key, "data-row": row, "data-column": column, tabindex: row === frame.row && column === frame.column ? 0 : -1,
    }, content);

  const head = h("tr", {},
    h("td", {}, frame.total > frame.size && pager(frame, route.group ? "group" : "cluster"), frame.bars && h("small", {}, "Healthy")),
    columns.map((column, i) => h("th", { scope: "col" }, place(-1, frame.from + i, ` ${column.key}`, column.heading))),
    h("td"));
  const body = rows.slice(0, frame.rows).map((row, r) =>
    h("tr", { class: row.placement.key === route.placement && "chosen" },
      h("th", { scope: "row" }, place(r, -1, `${row.placement.key} `, rowHeading(route, row, rowCaptions[r] ?? "", partial))),
      columns.map((column, i) => h("td", {}, place(r, frame.from + i, `${row.placement.key} ${column.key}`, column.cell(row)))),
      h("td")));
  return h("div", { class: `matrix ${frame.wide ? "wide" : "narrow"}${frame.bars ? "" : " tight"}` },
    h("table", { role: "grid", "aria-readonly": "true", "aria-label": "Placements by clusters" }, h("thead", {}, head), h("tbody", {}, body)),
    h("footer", {},
      rows.length > frame.rows && h("button", { type: "button", "data-turn": "more" }, `Show more of ${count(rows.length, "placement")}`),
      h("span", {}, "Arrow keys move · Enter opens · Esc closes · / filters")));
}

/** @param {Frame} frame @param {string} noun */
function pager({ from, size, total }, noun) {
  /** @param {string} step @param {string} arrow @param {boolean} last */
  const button = (step, arrow, last) =>
    h("button", { type: "button", "data-turn": step, "aria-label": `Show the ${step} ${noun}s`, "aria-disabled": last && "true" }, arrow);
  return h("div", { class: "pager" },
    button("previous", "‹", from === 0),
    button("next", "›", from + size >= total),
    h("span", {}, h("b", {}, `${number(from + 1)}–${number(from + size)}`), ` of ${count(total, noun)}`));
}

/** @param {Route} route @param {Row} row @param {string} caption @param {boolean} partial @returns {Entry} */
function rowHeading(route, row, caption, partial) {
  const { key, state, reason, ready, revision, counts, stages } = row.placement;
  // These are the hub's counts, as in "status". A cluster that is drifted or paused may be healthy too.
  const { healthy, selected: total } = counts;
  const tally = new Tally();
  row.cells.forEach((cell) => tally.add(cell.state));
  /** @type {[string, number][]} */
  const shares = partial ? [["Unknown", total - healthy], ["Healthy", healthy]] : tally.entries();
  const stage = stages?.find((stage) => stage.state !== "Passed" && stage.state !== "Empty");
  const why = !ready && reason && (state === "Waiting" || state === "Stalled" || reason === "Soaking") ? humanizeReason(reason) : state;
  // The newest revision may be for some stages only.
  const running = stages ? [...new Set(stages.filter(({ clusters }) => clusters > 0).map((stage) => stage.revision))].join(", ") : revision;
  const line = [why, state === "Healthy" ? running : stage && `stage ${stage.name}`].filter(Boolean).join(" · ");
  return {
    href: panelLink(route, key, ""),
    label: `${key}: ${line}. ${number(healthy)} of ${count(total, "cluster")} healthy`,
    chosen: route.placement === key && !route.cluster,
    tone: styleOf(state).tone,
    content: [
      stateIcon(state),
      h("span", { class: "name" }, h("b", {}, caption), h("small", {}, line)),
      h("span", { class: "share" }, h("small", {}, `${number(healthy)} / ${number(total)}`), bar(shares)),
    ],
  };
}
