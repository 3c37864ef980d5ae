// A release's hooks, summed up over its clusters, the failing ones first.

import { bar, stateIcon } from "./components.js";
import { h } from "./dom.js";
import { scoped } from "./focus.js";
import { count, humanizeReason, number, revisionLabel } from "./format.js";
import { panelLink } from "./route.js";
import { styleOf, Tally } from "./states.js";

/** @import {Page} from "./release.js" */
/** @import {Hook, HookOutcome} from "./types.js" */

/** Maps a hook's reason to the delivery state whose colour and icon it uses. */
const displayStates = new Map([
  ["HookFailed", "Degraded"],
  ["HookRunning", "Progressing"],
  ["HookPending", "Waiting"],
  ["HookSucceeded", "Healthy"],
  ["HookNotRun", "Outdated"],
]);

/** @param {HookOutcome} [outcome] */
const stateOf = (outcome) => displayStates.get(outcome?.reason ?? "") ?? "Unknown";

/** @param {Page} page */
export function hooksCard(page) {
  const { fleet, placement, release } = page;
  const { hooks = [], moreHooks, unreported, error } = release ?? {};
  const { unreachable } = placement.counts;
  const isHidden = fleet.hidden.includes("manifestworks");
  const notes = [
    isHidden && "You may not read ManifestWorks, which have the state of the hooks.",
    release && !error && !isHidden && hooks.length === 0 && !unreported && "No cluster has reported a hook.",
    moreHooks && `And ${count(moreHooks, "more hook")}, none of them worse.`,
    unreported && `${count(unreported, "cluster")} ${unreported === 1 ? "has" : "have"} yet to report on the latest change.`,
    hooks.length > 0 && unreachable > 0 && `For ${count(unreachable, "unreachable cluster")}, this is the last report.`,
  ].filter(Boolean);
  return h("section", { class: "card hooks" },
    h("header", {}, h("h2", {}, "Hooks")),
    h("ul", { class: "rows" }, hooks.map((hook) => scoped(hook.object, hookRow(page, hook)))),
    notes.length > 0 && h("p", { class: "none" }, notes.join(" ")));
}

/** @param {Page} page @param {Hook} hook */
function hookRow(page, { object, outcomes, otherClusters }) {
  const tally = outcomes.reduce((tally, outcome) => tally.add(stateOf(outcome), outcome.count), new Tally());
  return h("li", {},
    h("header", {}, stateIcon(stateOf(outcomes[0])), h("h3", {}, object)),
    // The bar loses its label, which would call a hook degraded or healthy. The outcomes say the same.
    { ...bar(tally.entries()), attributes: { class: "bar", "aria-hidden": "true" } },
    outcomes.map((outcome) => outcomeRow(page, outcome)),
    !!otherClusters && h("small", {}, `And ${count(otherClusters, "more cluster")}.`));
}

/** @param {Page} page @param {HookOutcome} outcome */
function outcomeRow({ route, placement, revisions }, outcome) {
  const { reason, message, revision, clusters, count: total } = outcome;
  const isSettled = reason === "HookSucceeded" || reason === "HookNotRun";
  return h("div", { class: `outcome ${styleOf(stateOf(outcome)).tone}` },
    h("p", { title: isSettled && message },
      h("b", {}, humanizeReason(reason.replace(/^Hook/, ""))), ` on ${count(total, "cluster")} `, revision && h("small", {}, `at ${revisionLabel({ revisions }, revision)}`)),
    !isSettled && message && h("p", { class: "message" }, total > 1 && `${clusters[0]}: `, message),
    !isSettled && h("div", { class: "tags" },
      clusters.map((cluster) => h("a", { href: panelLink(route, placement.key, cluster) }, cluster)),
      total > clusters.length && h("span", { class: "rest" }, `and ${number(total - clusters.length)} more`)));
}
