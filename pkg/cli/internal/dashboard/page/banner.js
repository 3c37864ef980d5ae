// Shows which hub this is, and warns when the page may be out of date.

import { stateIcon } from "./components.js";
import { h } from "./dom.js";
import { clockTime } from "./format.js";

/** @import {Fleet} from "./fleet.js" */

/** @param {Fleet} fleet */
export function hubLine({ about, isOutOfDate }) {
  const [tone, text] = isOutOfDate ? ["bad", "Out of date"] : about ? ["good", "Live"] : ["idle", "Connecting"];
  return [
    h("span", { class: "hub" }, about?.hub && h("b", {}, about.hub), about?.scope),
    h("span", { class: "mode faint" }, about?.orderToken ? "Orders allowed" : about && "Read-only"),
    h("span", { class: `connection ${tone}` }, text),
  ];
}

/** @param {Fleet} fleet */
export function banner({ about, isOutOfDate, connection, stale, agentsDown }) {
  if (isOutOfDate) {
    const title = connection.confirmedAt ? `Out of date since ${clockTime(connection.confirmedAt)}.` : "Out of date.";
    if (connection.isLost) {
      return notice(title, "The dashboard command is not answering. If it is suspended, resume it; if it has stopped, run it again and open the new address.");
    }
    if (!stale) return notice(title, "Waiting to hear from the hub.");
    return notice(title, `The hub cannot be read. The command keeps trying; "${about?.checkHub}" tests the connection.`, stale);
  }
  const down = agentsDown.map(({ shard, since }) => `The hub agent ${shard ? `of shard ${shard} ` : ""}has been down since ${new Date(since).toLocaleString()}.`);
  return down.length > 0 && notice(down.join(" "), "An agent that is down delivers nothing, and the states below may be out of date.", about?.checkAgents);
}

/** @param {string} title @param {string} text @param {string} [cause] */
const notice = (title, text, cause) =>
  h("div", { class: "banner bad" }, stateIcon("Stalled"), h("p", {}, h("b", {}, title), ` ${text}`, cause && h("code", {}, cause)));

const hiddenResourceNotes = new Map([
  ["manifestworks", "You may not read ManifestWorks, so the map has only the clusters that a placement's status names as problems, and no objects."],
  ["managedclusters", "You may not read ManagedClusters, so their labels and states are missing."],
  ["placementorders", "You may not read PlacementOrders, so pauses may be missing."],
]);

/** Says what is missing because of the caller's permissions. @param {Fleet} fleet */
export function permissionsNote({ hidden, heartbeatsUnknown, stale }) {
  const notes = hidden.map((name) => hiddenResourceNotes.get(name) ?? `You may not read ${name}.`);
  if (heartbeatsUnknown && !stale) notes.push(`A cluster that stops shows only once the hub calls it unreachable: ${heartbeatsUnknown}.`);
  return notes.length > 0 && h("p", { class: "note" }, notes.join(" "));
}
