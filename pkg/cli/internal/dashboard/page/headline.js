// The headline: the worst problems of the whole fleet, regardless of the filters.

import { stateIcon } from "./components.js";
import { h } from "./dom.js";
import { count } from "./format.js";
import { link, panelLink, unfiltered } from "./route.js";

/** @import {Fleet} from "./fleet.js" */
/** @import {Route} from "./route.js" */

/** Worst first: the kind, the state, and the phrase for it. @type {["placement" | "cluster", string, string][]} */
const phrases = [
  ["placement", "Stalled", "stalled"],
  ["placement", "Degraded", "degraded"],
  ["cluster", "Unreachable", "unreachable"],
  ["placement", "Unreachable", "out of reach"],
  ["placement", "Drifted", "drifting"],
  ["placement", "Held", "held"],
  ["placement", "Waiting", "waiting"],
  ["cluster", "Pending", "not accepted"],
  ["placement", "Removing", "being removed"],
  ["placement", "Progressing", "rolling out"],
  ["placement", "Paused", "paused"],
  ["cluster", "Frozen", "frozen"],
];

/** @param {Fleet} fleet @param {Route} route */
export function headline({ placements, clusters }, route) {
  const [worst, ...rest] = phrases.flatMap(([noun, state, phrase]) => {
    const names = [...(noun === "cluster" ? clusters : placements)].filter(([, item]) => item.state === state).map(([name]) => name);
    const [name = ""] = names;
    if (names.length > 1) {
      const href = link(route, { ...unfiltered, [`${noun}State`]: state });
      return [{ state, words: h("a", { href }, `${count(names.length, noun)} are ${phrase}`) }];
    }
    const href = noun === "cluster" ? panelLink(route, "", name) : panelLink(route, name, "");
    return name ? [{ state, words: h("a", { href }, `${noun === "cluster" ? "Cluster " : ""}${name} is ${phrase}`) }] : [];
  });
  const size = [count(placements.size, "placement"), clusters.size > 0 && count(clusters.size, "cluster")].filter(Boolean).join(", ");
  const assumed = [...placements.values()].filter((placement) => placement.assumed).length;
  const allHealthy = assumed > 0 ? `Every placement is healthy, ${assumed} by assumption` : "Every placement is healthy";
  return [
    stateIcon(worst?.state ?? (placements.size > 0 ? "Healthy" : "Waiting")),
    h("h1", {}, worst?.words ?? (placements.size > 0 ? allHealthy : "No placements yet")),
    h("p", {}, rest.length > 0 ? rest.map(({ words }) => words) : size),
  ];
}
