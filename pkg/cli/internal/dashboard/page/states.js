// The states of clusters, placements, deliveries and objects: their order, colour and icon.

/** Worst first. Each has a tone, which base.css colours, and an icon of index.html. */
const styles = new Map([
  ["Stalled", { tone: "bad", icon: "Stalled" }],
  ["Degraded", { tone: "bad", icon: "Degraded" }],
  ["Unreachable", { tone: "lost", icon: "Unreachable" }],
  ["Overdue", { tone: "late", icon: "Waiting" }],
  ["Drifted", { tone: "drift", icon: "Drifted" }],
  ["Held", { tone: "drift", icon: "Cordoned" }],
  ["Waiting", { tone: "wait", icon: "Waiting" }],
  ["Pending", { tone: "wait", icon: "Waiting" }],
  ["Removing", { tone: "busy", icon: "Removing" }],
  ["Progressing", { tone: "busy", icon: "Progressing" }],
  ["Paused", { tone: "wait", icon: "Paused" }],
  ["Frozen", { tone: "wait", icon: "Paused" }],
  ["Drained", { tone: "wait", icon: "Cordoned" }],
  ["Cordoned", { tone: "wait", icon: "Cordoned" }],
  ["Outdated", { tone: "idle", icon: "Outdated" }],
  ["Unknown", { tone: "idle", icon: "Unknown" }],
  ["Applied", { tone: "idle", icon: "Healthy" }],
  ["Reachable", { tone: "good", icon: "Healthy" }],
  ["Healthy", { tone: "good", icon: "Healthy" }],
]);

const ranks = new Map([...styles.keys()].map((state, rank) => [state, rank]));

/** @param {string} state */
export const styleOf = (state) => styles.get(state) ?? { tone: "idle", icon: "Unknown" };

/** Orders states, worst first. @param {string} a @param {string} b */
export const compareStates = (a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0);

/** How many things are in each state. */
export class Tally {
  /** @type {Map<string, number>} */
  #counts = new Map();

  /** @param {string} state */
  add(state, count = 1) {
    this.#counts.set(state, this.count(state) + count);
    return this;
  }

  /** @param {string} state */
  count(state) {
    return this.#counts.get(state) ?? 0;
  }

  /** Returns the states and their counts, worst first. */
  entries() {
    return [...this.#counts].sort(([a], [b]) => compareStates(a, b));
  }
}
