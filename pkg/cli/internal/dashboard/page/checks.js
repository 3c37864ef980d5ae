// A stage's checks: how each stands, what it asked, and what it was answered.

import { stateIcon } from "./components.js";
import { h } from "./dom.js";
import { humanizeReason, number, revisionLabel } from "./format.js";
import { formatBounds, formatValue, plot } from "./plot.js";
import { panelLink } from "./route.js";
import { styleOf } from "./states.js";

/** @import {Page} from "./release.js" */
/** @import {Check, Stage} from "./types.js" */

/** Maps a check's state to the delivery state whose colour and icon it uses. */
const displayStates = new Map([
  ["Passed", "Healthy"],
  ["Failed", "Degraded"],
  ["TimedOut", "Stalled"],
  ["Running", "Progressing"],
  ["Pending", "Outdated"],
]);

/** @param {Page} page @param {Stage} stage @param {Check} check */
export function checkCard({ route, placement, revisions }, stage, check) {
  const { name, type, revision, cluster, query, value, message, passed = 0, failed = 0 } = check;
  const state = displayStates.get(check.state) ?? "Unknown";
  const { tone } = styleOf(state);
  const isOfAnother = !!revision && revision !== (stage.target ?? stage.revision);
  const counts = [`${number(passed)} of ${number(stage.clusters)} passed`, failed > 0 && `${number(failed)} failed`];
  const isQuery = type === "Prometheus";
  return h("article", { class: `check ${tone}`, "aria-label": `Check ${name}` },
    h("header", {}, stateIcon(state), h("h3", {}, name, " ", h("small", {}, humanizeReason(type))), h("span", {}, humanizeReason(check.state))),
    h("p", { class: "subject" }, isOfAnother && [check.state === "Pending" ? "For " : "On ", revisionLabel({ revisions }, revision), tone === "bad" && ", which was rolled back"]),
    h("div", { class: "reading" },
      value && h("p", { title: value }, h("b", {}, formatValue(check, value)), " ", h("small", {}, isQuery ? formatBounds(check) : "last answer")),
      check.state !== "Pending" && h("small", { class: "counts" }, counts.filter(Boolean).join(", "))),
    h("div", {}, isQuery && (check.state === "Pending" && !check.samples ? h("small", {}, `Not asked yet: ${formatBounds(check)}`) : plot(check))),
    h("p", { class: "message" }, cluster && [h("a", { href: panelLink(route, placement.key, cluster) }, cluster), ": "], message),
    // A line would otherwise break at a hyphen.
    h("code", { class: "query" }, query?.split(/(\s+)/).map((word) => (word.trim() ? h("span", {}, word) : word))));
}
