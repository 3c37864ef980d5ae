// A rollout's stages: how far each has got, what it waits for, and the command that opens it.

import { bar, stateIcon } from "./components.js";
import { h } from "./dom.js";
import { count, duration, humanizeReason, number, revisionLabel } from "./format.js";
import { suggestionControl } from "./order.js";
import { styleOf } from "./states.js";

/** @import {Fleet} from "./fleet.js" */
/** @import {Gate, Placement, Stage} from "./types.js" */

/** Maps a stage's state to the delivery state whose colour and icon it uses. */
const displayStates = new Map([
  ["Passed", "Healthy"],
  ["Failed", "Degraded"],
  ["Updating", "Progressing"],
  ["Checking", "Progressing"],
  ["Soaking", "Progressing"],
  ["Pending", "Outdated"],
  ["Empty", "Outdated"],
]);

/** @param {Stage} stage */
export const displayStateOf = ({ state }) => displayStates.get(state) ?? "Waiting";

/** @param {Stage} stage */
export const stageBar = ({ clusters, updated, healthy, failed }) =>
  bar([["Outdated", clusters - updated], ["Degraded", failed], ["Progressing", updated - healthy - failed], ["Healthy", healthy]]);

/** @param {Fleet} fleet @param {Placement} placement */
export function stages(fleet, placement) {
  const { stages = [], gates = [], next = [], waits = [] } = placement;
  // Show the implicit stage for clusters that match no other only if it has any.
  const shown = stages.filter(({ name, state }) => name !== "rest" || state !== "Empty");
  return shown.length > 0 && h("ol", { class: "stages" }, shown.map((stage) => {
    const state = displayStateOf(stage);
    const gate = gates.find((gate) => gate.stage === stage.name);
    const { clusters, healthy } = stage;
    const isBehind = waits.some((wait) => wait.stage === stage.name && wait.reason === "StageBehind");
    return h("li", { class: styleOf(state).tone },
      stateIcon(state),
      h("div", {},
        h("header", {}, h("b", {}, stage.name), h("span", {}, humanizeReason(stage.state)), h("small", {}, `${number(healthy)} / ${number(clusters)}`)),
        clusters > 0 && stageBar(stage),
        h("p", {}, [clusters > 0 && revisionsOf(placement, stage), waitsFor(stage, gate), isBehind && "It went back on its own, and stays there."].filter(Boolean).join(" ")),
        next.filter((suggestion) => suggestion.stage === stage.name).map((suggestion) => suggestionControl(fleet, suggestion, placement.key))));
  }));
}

/** @param {Placement} placement @param {Stage} stage */
function revisionsOf(placement, { revision, target, candidate }) {
  return [["Runs", revision], ["Is taking", target], ["Next is", candidate]]
    .filter(([, name]) => name)
    .map(([verb, name]) => `${verb} ${revisionLabel(placement, name)}.`)
    .join(" ");
}

/** @param {Stage} stage @param {Gate} [gate] */
export function waitsFor(stage, gate) {
  const { approval, soakSeconds = 0, window } = gate ?? {};
  const period = window && `its window (${window.schedule} for ${window.duration}, ${window.timeZone ?? "UTC"})`;
  switch (stage.state) {
    case "Pending": {
      const later = [approval && "approval", period].filter(Boolean).join(" and ");
      return `Waits for the stages before it${later && `, then for ${later}`}.${soakSeconds ? ` Soaks for ${duration(soakSeconds)}.` : ""}`;
    }
    case "AwaitingApproval":
      return "Waits for someone to approve it.";
    case "AwaitingConfirmation":
      return "Has no clusters, so going on without it needs a confirmation.";
    case "AwaitingWindow":
      return `Waits for ${period ?? "its window"}.`;
    case "AwaitingClusters":
      return "Waits for more of its clusters to answer. Bring them back, or lower minReachable.";
    case "Updating":
      return `${number(stage.updated)} of ${count(stage.clusters, "cluster")} updated.`;
    case "Checking":
      return `Waits for its checks: ${(stage.checks ?? []).filter(({ state }) => state !== "Passed").map(({ name }) => name).join(", ")}.`;
    case "Soaking": {
      const end = stage.soakingSince && new Date(Date.parse(stage.soakingSince) + soakSeconds * 1000);
      return `Must stay healthy for ${duration(soakSeconds)}${end ? `, until ${end.toLocaleString()}` : ""}.`;
    }
    case "Failed":
      if (stage.checks?.some(({ state }) => state === "TimedOut")) return "A check has timed out. Waits for a retry, a rollback or a new revision.";
      return `${count(stage.failed, "cluster")} failed. Waits for recovery, a rollback or a new revision.`;
    case "Empty":
      return "Has no clusters, and does not delay the rollout.";
  }
  return "";
}
