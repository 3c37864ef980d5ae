// A release's revisions, and who ordered what.

import { differenceLink } from "./difference.js";
import { h } from "./dom.js";
import { scoped } from "./focus.js";
import { age, count } from "./format.js";

/** @import {Page} from "./release.js" */
/** @import {OrderRecord, Revision} from "./types.js" */

/** How many revisions are listed before the list is expanded. */
const maxListed = 5;

/** As the command "history" says what an order did. */
const pastTenses = new Map([
  ["Approve", "Approved"],
  ["Confirm", "Confirmed"],
  ["Pause", "Paused"],
  ["Rollback", "Rolled back"],
  ["Expedite", "Expedited"],
  ["Retry", "Retried"],
  ["Restart", "Restarted"],
  ["Abandon", "Abandoned"],
]);

/** @param {string} [time] */
export const ago = (time) => time && h("time", { datetime: time, title: new Date(time).toLocaleString() }, `${age(time)} ago`);

/** @param {Page} page */
export function historyCard(page) {
  const { fleet, placement, release } = page;
  const history = release?.history ?? [];
  /** @type {Map<string | undefined, number>} */
  const clusters = new Map();
  // Without the Works, the cells are only the clusters that have problems.
  if (!fleet.hidden.includes("manifestworks")) {
    for (const { revision } of fleet.cells.get(placement.key)?.values() ?? []) clusters.set(revision, (clusters.get(revision) ?? 0) + 1);
  }
  const rows = history.map((revision, i) => scoped(revision.revision, revisionRow(page, revision, history[i + 1], clusters.get(revision.revision))));
  return h("section", { class: "card history" },
    h("header", {}, h("h2", {}, "History")),
    h("ol", { class: "rows" }, rows.slice(0, maxListed)),
    rows.length > maxListed && h("details", {},
      h("summary", { "data-key": "older" }, count(rows.length - maxListed, "older revision")),
      h("ol", { class: "rows" }, rows.slice(maxListed))),
    release && !release.error && rows.length === 0 && h("p", { class: "none" }, "There is no revision yet."));
}

/** @param {Page} page @param {Revision} revision @param {Revision} [before] @param {number} [clusters] */
function revisionRow({ route, placement, release }, { revision, version, message, time, cause, orders = [] }, before, clusters) {
  const places = (placement.stages ?? []).filter((stage) => stage.clusters > 0).map(({ name, revision: runs, target, candidate }) =>
    (runs === revision && name) || (target === revision && `${name} (taking)`) || (candidate === revision && `${name} (next)`));
  const tags = [revision === placement.revision && "newest", revision === release?.stable && "stable", ...places, !!clusters && count(clusters, "cluster")];
  return h("li", {},
    h("header", {},
      h("h3", {}, version ?? revision, " ", version && h("code", {}, revision)),
      h("div", { class: "tags" }, tags.map((tag) => tag && h("span", {}, tag))),
      h("div", { class: "when" }, h("small", {}, ago(time)), before && differenceLink(route, before.revision, revision))),
    h("p", { class: "said" }, message),
    h("p", { class: "cause" }, cause),
    h("ul", { class: "records" }, orders.map(orderRow)));
}

/** @param {OrderRecord} order */
const orderRow = ({ action, stage, cluster, by, confirmed, reason, time }) =>
  h("li", {},
    h("span", {},
      pastTenses.get(action) ?? action, stage && ` in stage ${stage}`, cluster && ` on ${cluster}`, by && [" by ", h("b", {}, by)],
      confirmed && ` (${confirmed})`, reason && [": ", h("q", {}, reason)]),
    h("small", {}, ago(time)));
