// The side panel: a placement, a cluster, or one on the other.

import { badge, command, facts, section, stateIcon } from "./components.js";
import { h } from "./dom.js";
import { age, clockTime, count, humanizeReason, number, revisionLabel } from "./format.js";
import { objectSections } from "./objects.js";
import { orderControl, suggestionControl } from "./order.js";
import { link, panelLink } from "./route.js";
import { sourceFacts } from "./sources.js";
import { stages } from "./stages.js";
import { styleOf } from "./states.js";

/** @import {Child} from "./dom.js" */
/** @import {Fleet} from "./fleet.js" */
/** @import {Route} from "./route.js" */
/** @import {Cause, Cluster, Delivery, Detail, Order, Placement} from "./types.js" */

/** @typedef {{kind: string, title: Child[], state?: string, body: Child[], orders?: Order[]}} Content */

/** @param {Fleet} fleet @param {Route} route @param {Detail} [detail] @returns {Child[]} */
export function panel(fleet, route, detail) {
  const placement = fleet.placements.get(route.placement);
  /** @type {Content} */
  let content = { kind: "Placement", title: [route.placement], body: [note("There is no such placement, or not any more.")] };
  if (!route.placement) content = clusterContent(fleet, route, detail);
  else if (placement && !route.cluster) content = placementContent(fleet, route, placement, detail);
  else if (placement) content = deliveryContent(fleet, route, placement, detail);
  const controls = content.orders?.map((order) => orderControl(fleet, order)) ?? [];
  const hasButtons = !!fleet.about?.orderToken;
  return [
    h("header", {},
      h("div", {}, h("small", {}, content.kind), h("h2", {}, content.title)),
      content.state && badge(content.state),
      h("a", { class: "close", href: panelLink(route, "", ""), "aria-label": "Close", title: "Close (Esc)" }, "×")),
    h("div", { class: "body", "aria-busy": String(!detail) },
      hasButtons && controls.length > 0 && h("div", { class: "orders" }, controls),
      content.body,
      detail?.error && h("p", { class: "note bad" }, `The detail cannot be read: ${detail.error}`),
      section("In a terminal", detail?.commands?.map(command), !hasButtons && controls)),
  ];
}

/** The label of a delivery's "since" time, for the states in which that time is meaningful. */
const sinceLabels = new Map([
  ["Healthy", "Healthy for"],
  ["Degraded", "Not healthy for"],
  ["Progressing", "Not healthy for"],
  ["Unreachable", "Unreachable for"],
]);

/** @param {string} text */
const note = (text) => h("p", { class: "note" }, text);

/** @param {string} [time] */
const ageElement = (time) => time && h("time", { datetime: time, title: new Date(time).toLocaleString() }, age(time));

/** @param {Cluster} [cluster] */
const overdueMessage = (cluster) =>
  cluster?.state === "Overdue" &&
  h("p", { class: "message lead late" },
    h("b", {}, "Last heard ", ageElement(cluster.lastHeard), " ago. "),
    "The cluster's heartbeat is overdue, so what it reported may no longer be true. Its agent may have stopped, or lost the hub.");

/** @param {{state: string, reason?: string, message?: string}} of */
const leadMessage = ({ state, reason, message }) =>
  message && h("p", { class: `message lead ${styleOf(state).tone}` }, reason && reason !== state && h("b", {}, `${humanizeReason(reason)}: `), message);

/** @param {Fleet} fleet @param {Route} route @param {Placement} placement @param {Detail} [detail] @returns {Content} */
function placementContent(fleet, route, placement, detail) {
  const { key, state, counts, next = [] } = placement;
  return {
    kind: placement.kind,
    title: [key],
    state,
    orders: placementOrders(placement),
    body: [
      route.release !== key && h("a", { class: "to-release", href: link(route, { release: key, from: "", to: "", placement: "", cluster: "" }) }, "Watch the release"),
      ...placementMessages(placement),
      ...next.filter((suggestion) => !suggestion.stage).map((suggestion) => suggestionControl(fleet, suggestion, key)),
      facts([
        [placement.stages ? "Newest revision" : "Revision", revisionLabel(placement, placement.revision)],
        ["Updated", `${number(counts.updated)} / ${number(counts.selected)}`],
        ["Healthy", `${number(counts.healthy)} / ${number(counts.selected)}`],
        [placement.ready ? "Ready for" : "Not ready for", ageElement(placement.since)],
      ]),
      ...(placement.sources ?? []).map((source) => section(`Source ${source.name}`, sourceFacts(source))),
      section("Stages", stages(fleet, placement)),
      section("Clusters, by cause",
        detail?.causes?.map((cause) => causeCard(route, key, cause)),
        !!detail?.moreCauses && note(`And ${count(detail.moreCauses, "more cause")}.`)),
      section("Warnings", placement.warnings?.map(note)),
    ],
  };
}

/** Says why a placement is not ready, and what waits for a confirmation. @param {Placement} placement */
export function placementMessages(placement) {
  const { confirmation } = placement;
  return [
    !placement.ready && leadMessage(placement),
    confirmation && !placement.message?.includes(confirmation.message) && leadMessage({ state: "Waiting", reason: "AwaitingConfirmation", ...confirmation }),
  ];
}

/** Returns the orders for a whole placement that are not among its suggestions. @param {Placement} placement */
export const placementOrders = (placement) =>
  ordersFor(placement, "", placement.counts.degraded > 0).filter(({ action }) => !placement.next?.some(({ order }) => order?.action === action && !order.cluster));

/**
 * Returns the orders that apply to a placement on one cluster, or with "" on all.
 * @param {Placement} placement
 * @param {string} cluster
 * @param {boolean} hasFailed
 * @returns {Order[]}
 */
function ordersFor({ key, revision, pauses = [] }, cluster, hasFailed) {
  const isPaused = pauses.some((pause) => (pause.cluster ?? "") === cluster);
  /** @type {Order["action"][]} */
  const actions = [isPaused ? "resume" : "pause"];
  if (!cluster && parseInt(revision ?? "") > 1) actions.push("rollback");
  if (hasFailed) actions.push("retry");
  return actions.map((action) => ({ action, placement: key, cluster: cluster || undefined }));
}

/** @param {Route} route @param {string} key @param {Cause} cause */
function causeCard(route, key, { state, faults = [], count: total, clusters }) {
  const all = link(route, { placements: `"${key}"`, placementState: "", clusters: "", clusterState: state, group: "" });
  return h("article", { class: `finding ${styleOf(state).tone}` },
    h("header", {}, h("b", {}, count(total, "cluster")), badge(state)),
    faults.map(({ object, message }) => h("p", { class: "message" }, object && h("b", {}, `${object}: `), message)),
    h("div", { class: "tags" },
      clusters.map((cluster) => h("a", { href: panelLink(route, key, cluster) }, cluster)),
      total > clusters.length && h("a", { class: "rest", href: all }, `and ${number(total - clusters.length)} more`)));
}

/** @param {Fleet} fleet @param {Route} route @param {Detail} [detail] @returns {Content} */
function clusterContent(fleet, route, detail) {
  const cluster = fleet.clusters.get(route.cluster);
  const missing = fleet.hidden.includes("managedclusters") ? "You may not read its ManagedCluster." : "The hub has no ManagedCluster of this name.";
  /** @param {Delivery} delivery */
  const item = ({ placement, state, message }) =>
    h("li", {}, h("a", { href: panelLink(route, placement, route.cluster) },
      stateIcon(state),
      h("span", { class: "title" }, h("b", {}, placement), state !== "Unreachable" && message && h("span", { class: "message" }, message)),
      h("small", {}, state)));
  return {
    kind: "Cluster",
    title: [route.cluster],
    state: cluster?.state,
    body: [
      ...(cluster ? clusterFacts(route, cluster) : [note(missing)]),
      section("Placements", detail?.deliveries ? h("ul", { class: "list" }, detail.deliveries.map(item)) : detail && !detail.error && note("None is known to be on it.")),
    ],
  };
}

/** @param {Route} route @param {Cluster} cluster */
function clusterFacts(route, cluster) {
  const labels = Object.entries(cluster.labels ?? {}).map(([key, value]) => `${key}=${value}`);
  return [
    overdueMessage(cluster) || leadMessage(cluster),
    facts([
      ["Kubernetes", cluster.version],
      ["Agent", cluster.agent],
      [`${cluster.state} for`, cluster.state !== "Overdue" && ageElement(cluster.since)],
      ["Last heard", cluster.lastHeard && clockTime(Date.parse(cluster.lastHeard))],
    ]),
    section("Labels", labels.length > 0 && h("div", { class: "tags" }, labels.map((label) => h("a", { href: link(route, { clusters: label }) }, label)))),
    section("Taints", cluster.taints && h("div", { class: "tags" }, cluster.taints.map((taint) => h("span", {}, taint)))),
  ];
}

/** @param {Fleet} fleet @param {Route} route @param {Placement} placement @param {Detail} [detail] @returns {Content} */
function deliveryContent(fleet, route, placement, detail) {
  const delivery = detail?.deliveries?.[0];
  const objects = detail?.objects ?? [];
  const state = fleet.cells.get(placement.key)?.get(route.cluster)?.state;
  const cluster = fleet.clusters.get(route.cluster);
  const absent = fleet.hidden.includes("manifestworks") ? "The placement's status lists no problem on this cluster." : "The placement is not on this cluster.";
  // Omit the delivery's message if an object's message already contains it.
  const isRepeated = objects.some(({ state, message }) => state === delivery?.state && message && delivery.message?.includes(message.slice(0, 60)));
  return {
    kind: "Placement on a cluster",
    title: [h("a", { href: panelLink(route, placement.key, "") }, placement.key), h("span", {}, " on "), h("a", { href: panelLink(route, "", route.cluster) }, route.cluster)],
    state: state === "Healthy" && cluster?.state === "Overdue" ? cluster.state : state,
    orders: delivery && ordersFor(placement, route.cluster, delivery.state === "Degraded"),
    body: delivery
      ? [
          overdueMessage(cluster),
          !isRepeated && leadMessage(delivery),
          facts([
            ["Revision", delivery.revision],
            ["Version", delivery.version],
            ["Is to get", delivery.desired !== delivery.revision && revisionLabel(placement, delivery.desired)],
            ["Stage", delivery.stage],
            [sinceLabels.get(delivery.state) ?? "", sinceLabels.has(delivery.state) && cluster?.state !== "Overdue" && ageElement(delivery.since)],
          ]),
          delivery.state === "Unreachable" && objects.length > 0 && note("What follows is the cluster's last report, and may no longer be true."),
          detail?.unread && note(detail.unread),
          ...objectSections(objects),
        ]
      : [detail && !detail.error && note(absent)],
  };
}
