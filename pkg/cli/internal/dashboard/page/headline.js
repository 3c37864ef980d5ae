// The headline: the worst problems of the whole fleet, regardless of the filters.

import { stateIcon } from "./components.js";
import { h } from "./dom.js";
import { age, count } from "./format.js";
import { link, panelLink, unfiltered } from "./route.js";

/** @import {Fleet} from "./fleet.js" */
/** @import {Route} from "./route.js" */

/** Worst first: the kind, the state, and the phrase for it. @type {["placement" | "cluster", string, string][]} */
const phrases = [
  ["placement", "Stalled", "stalled"],
  ["placement", "Degraded", "degraded"],
  ["cluster", "Unreachable", "unreachable"],
  ["placement", "Unreachable", "out of reach"],
  ["cluster", "Overdue", "overdue with their heartbeats"],
  ["placement", "Drifted", "drifting"],
  ["placement", "Held", "held"],
  ["placement", "Waiting", "waiting"],
  ["cluster", "Pending", "not accepted"],
  ["placement", "Removing", "being removed"],
  ["placement", "Progressing", "rolling out"],
  ["placement", "Paused", "paused"],
  ["cluster", "Frozen", "frozen"],
];

/**
 * Returns the names of the placements or clusters in a state.
 * @param {Fleet} fleet
 * @param {"placement" | "cluster"} noun
 * @param {string} state
 */
function namesIn(fleet, noun, state) {
  const names = new Set([...(noun === "cluster" ? fleet.clusters : fleet.placements)].filter(([, item]) => item.state === state).map(([name]) => name));
  if (noun === "cluster" && state === "Unreachable") {
    // A tenant may know a cluster only by its placement's cell there.
    for (const row of fleet.cells.values()) row.forEach((cell, name) => cell.state === state && names.add(name));
  }
  return [...names];
}

/** @param {Fleet} fleet @param {Route} route */
export function headline(fleet, route) {
  const { placements, clusters } = fleet;
  const [worst, ...rest] = phrases.flatMap(([noun, state, phrase]) => {
    const names = namesIn(fleet, noun, state);
    // A placement's status names only some clusters, and counts them all.
    const counted = noun === "cluster" && state === "Unreachable" && fleet.hidden.length > 0 ? [...placements.values()].map(({ counts }) => counts.unreachable) : [];
    const total = Math.max(names.length, ...counted);
    const [name = ""] = names;
    if (total > 1 || total > names.length) {
      const href = link(route, { ...unfiltered, [`${noun}State`]: state });
      return [{ state, words: h("a", { href }, `${count(total, noun)} ${total > 1 ? "are" : "is"} ${phrase}`) }];
    }
    const href = noun === "cluster" ? panelLink(route, "", name) : panelLink(route, name, "");
    const lastHeard = state === "Overdue" && clusters.get(name)?.lastHeard;
    const predicate = lastHeard ? `was last heard ${age(lastHeard)} ago` : `is ${phrase}`;
    return name ? [{ state, words: h("a", { href }, `${noun === "cluster" ? "Cluster " : ""}${name} ${predicate}`) }] : [];
  });
  const size = [count(placements.size, "placement"), clusters.size > 0 && count(clusters.size, "cluster")].filter(Boolean).join(", ");
  const assumed = [...placements.values()].filter((placement) => placement.assumed).length;
  const allHealthy = assumed > 0 ? `Every placement is healthy, ${assumed} by assumption` : "Every placement is healthy";
  return [
    stateIcon(worst?.state ?? (placements.size > 0 ? "Healthy" : "Waiting")),
    h("h1", {}, fleet.isOutOfDate && h("span", { class: "faint" }, "As last seen: "), worst?.words ?? (placements.size > 0 ? allHealthy : "No placements yet")),
    h("p", {}, rest.length > 0 ? rest.map(({ words }) => words) : size),
  ];
}
