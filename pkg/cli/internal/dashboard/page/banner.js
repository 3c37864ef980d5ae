// Says which hub this is, and when the page is not to be believed.

import { h } from "./dom.js";
import { mark } from "./parts.js";

/** @import {Fleet} from "./fleet.js" */

/** @param {Fleet} fleet */
export function hubLine({ about, stale, disconnected }) {
  const [tone, text] = stale || disconnected ? ["bad", "Not live"] : about ? ["good", "Live"] : ["idle", "Connecting"];
  return [
    h("span", { class: "hub" }, about?.hub && h("b", {}, about.hub), about?.scope),
    h("span", { class: "faint" }, "Read-only"),
    h("span", { class: `connection ${tone}` }, text),
  ];
}

/** @param {Fleet} fleet */
export function banner({ about, disconnected, stale, lostAt, agentsDown }) {
  const age = lostAt ? `This is the fleet as last seen, before ${lostAt.toLocaleTimeString()}.` : "This is the fleet as last seen.";
  if (disconnected) {
    return notice("The dashboard command is not answering.", `${age} If it has stopped, run it again and open the new address.`);
  }
  if (stale) return notice("The hub cannot be read.", `${age} The command keeps trying; "${about?.checkHub}" tests the connection.`, stale);
  const down = agentsDown.map(({ shard, since }) => `The hub agent ${shard ? `of shard ${shard} ` : ""}has been down since ${new Date(since).toLocaleString()}.`);
  return down.length > 0 && notice(down.join(" "), "An agent that is down delivers nothing, and the states below may be as old.", about?.checkAgents);
}

/** @param {string} title @param {string} text @param {string} [cause] */
const notice = (title, text, cause) =>
  h("div", { class: "banner bad" }, mark("Stalled"), h("p", {}, h("b", {}, title), ` ${text}`, cause && h("code", {}, cause)));

const losses = new Map([
  ["manifestworks", "You may not read ManifestWorks, so the map has only the clusters that a placement's status names as problems, and no objects."],
  ["managedclusters", "You may not read ManagedClusters, so their labels and states are missing."],
  ["placementorders", "You may not read PlacementOrders, so pauses may be missing."],
]);

/** Says what the caller's rights leave out. @param {Fleet} fleet */
export function limits({ hidden }) {
  return hidden.length > 0 && h("p", { class: "note" }, hidden.map((name) => losses.get(name) ?? `You may not read ${name}.`).join(" "));
}
