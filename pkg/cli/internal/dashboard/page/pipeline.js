// The stages of a release side by side.

import { checkCard } from "./checks.js";
import { command, stateIcon } from "./components.js";
import { differenceLink } from "./difference.js";
import { h } from "./dom.js";
import { count, humanizeReason, number } from "./format.js";
import { scoped } from "./focus.js";
import { orderControl } from "./order.js";
import { displayStateOf, stageBar, waitsFor } from "./stages.js";
import { styleOf } from "./states.js";

/** @import {Page} from "./release.js" */
/** @import {Stage, Suggestion} from "./types.js" */

/** @param {Page} page */
export function pipeline(page) {
  // Show the implicit stage for clusters that match no other only if it has any.
  const stages = (page.placement.stages ?? []).filter(({ name, state }) => name !== "rest" || state !== "Empty");
  return h("ol", { class: "pipeline", "aria-label": "Stages" },
    stages.length > 0 ? stages.map((stage) => scoped(`stage/${stage.name}`, stageCard(page, stage))) : scoped("stage", onlyStage(page)));
}

/** A placement without stages is shown as one. @param {Page} page */
function onlyStage(page) {
  const { state, revision, counts } = page.placement;
  const stable = page.release?.stable;
  const stage = {
    name: "All clusters", state, revision: stable, target: revision === stable ? undefined : revision,
    clusters: counts.selected, updated: counts.updated, healthy: counts.healthy, failed: counts.degraded,
  };
  return h("li", { class: "stage card" }, stageHeader(stage, state), h("div", { class: "position" }, page.release && versions(page, stage), progress(stage)));
}

/** Its parts are always there, also if empty, so that an update moves no open list or focus to another. @param {Page} page @param {Stage} stage */
function stageCard(page, stage) {
  const { gates = [], waits = [] } = page.placement;
  const gate = gates.find((gate) => gate.stage === stage.name);
  // The state tells of one wait, and the hub may have others there, such as that of the next revision.
  const others = waits.filter((wait) => wait.stage === stage.name && wait.reason !== stage.state);
  return h("li", { class: "stage card" },
    stageHeader(stage, displayStateOf(stage)),
    h("div", { class: "position" },
      versions(page, stage),
      progress(stage),
      h("p", { class: "waits" }, waitsFor(stage, gate)),
      h("div", { class: "waits" }, others.map(({ reason, message }) => h("p", { class: "message" }, h("b", {}, `${humanizeReason(reason)}: `), message)))),
    stageOrders(page, stage),
    h("div", { class: "checks" }, stage.checks?.map((check) => scoped(check.name, checkCard(page, stage, check)))));
}

/** @param {Stage} stage @param {string} state */
const stageHeader = (stage, state) =>
  h("header", { class: styleOf(state).tone }, stateIcon(state), h("h2", {}, stage.name), h("span", { class: "state" }, humanizeReason(stage.state)));

/** @param {Stage} stage */
function progress(stage) {
  const { clusters, healthy, failed } = stage;
  return h("div", { class: "progress" }, clusters > 0 && [
    stageBar(stage),
    h("small", {}, `${number(healthy)} of ${count(clusters, "cluster")} updated and healthy`, failed > 0 && `, ${number(failed)} failed`),
  ]);
}

/** @param {Page} page @param {Stage} stage */
function versions({ route, revisions }, { revision, target, candidate }) {
  /** @param {string} label @param {string} name */
  const row = (label, name) => {
    const version = revisions.find((kept) => kept.revision === name)?.version;
    return h("div", {}, h("dt", {}, label), h("dd", {},
      h("b", {}, version ?? name), " ", version && h("code", {}, name), " ",
      revision && name !== revision && differenceLink(route, revision, name)));
  };
  return h("dl", { class: "versions" },
    revision ? row("Runs", revision) : !target && h("div", {}, h("dt", {}, "Runs"), h("dd", { class: "faint" }, "Nothing yet")),
    target && row("Taking", target),
    candidate && row("Next", candidate));
}

/** The orders that a stage waits for, and those that it can be given. Without buttons, the latter are folded away. @param {Page} page @param {Stage} stage */
function stageOrders({ fleet, placement, release }, stage) {
  /** @param {Suggestion[]} [list] */
  const ofStage = (list = []) => list.filter((suggestion) => suggestion.stage === stage.name);
  /** @param {Suggestion} suggestion */
  const isButton = ({ order }) => !!order && !!fleet.about?.orderToken;
  const [awaited, possible] = [ofStage(placement.next), ofStage(release?.orders)];
  const folded = possible.filter((suggestion) => !isButton(suggestion));
  return h("div", { class: "stage-orders" },
    h("div", { class: "orders" },
      [...awaited, ...possible].filter(isButton).map(({ order }) => order && orderControl(fleet, { ...order, placement: placement.key })),
      awaited.filter((suggestion) => !isButton(suggestion)).map(command)),
    folded.length > 0 && h("details", {}, h("summary", {}, "Commands"), h("div", { class: "orders" }, folded.map(command))));
}
