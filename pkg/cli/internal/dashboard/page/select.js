// Chooses and orders the map's rows and columns by the route's filters. It draws nothing.

import { Tally, compareStates } from "./states.js";

/** @import {Cell, Fleet} from "./fleet.js" */
/** @import {Route} from "./route.js" */
/** @import {Cluster, Placement} from "./types.js" */

/**
 * @typedef {object} Member A cluster, and how it and the shown placements on it are doing.
 * @property {Cluster} cluster
 * @property {Tally} tally
 * @property {string} state The worst of them.
 */

/** @typedef {{name: string, term: string, members: Member[], state: string}} Group The term is the filter that takes its members. */
/** @typedef {{placement: Placement, cells: Map<string, Cell>}} Row */

/**
 * @typedef {object} Selection
 * @property {Row[]} rows
 * @property {Member[]} members
 * @property {Group[]} groups Empty unless the route groups by a label.
 * @property {Tally} placementStates Of those that match the words, whatever their state.
 * @property {Tally} clusterStates Likewise. A cluster counts once for each unhealthy state that it has.
 */

const byName = new Intl.Collator("en", { numeric: true }).compare;

/** @param {Fleet} fleet @param {Route} route @returns {Selection} */
export function select(fleet, route) {
  const placementStates = new Tally();
  const named = [...fleet.placements.values()].filter(matcher(route.placements, (/** @type {Placement} */ p) => p.key, labelOf));
  for (const placement of named) placementStates.add(placement.state);
  const rows = named
    .filter((p) => !route.placementState || p.state === route.placementState)
    .sort((a, b) => compareStates(a.state, b.state) || byName(a.key, b.key))
    .map((placement) => ({ placement, cells: fleet.cells.get(placement.key) ?? new Map() }));

  const clusterStates = new Tally();
  const matches = matcher(route.clusters, (/** @type {Cluster} */ c) => c.name, labelOf);
  // A filter on placements leaves only their clusters, if all of those are known. The others would read as healthy.
  const needsCell = !!(route.placements || route.placementState) && (rows.length === 0 || !fleet.hidden.includes("manifestworks"));
  const members = membersOf(fleet, rows).filter((member) => {
    if (!matches(member.cluster) || (needsCell && member.tally.entries().length === 0)) return false;
    const states = statesOf(member);
    for (const state of states) clusterStates.add(state);
    return !route.clusterState || states.includes(route.clusterState);
  });
  members.sort(
    (a, b) =>
      compareStates(a.state, b.state) ||
      (a.state === "Healthy" ? 0 : b.tally.count(b.state) - a.tally.count(a.state)) ||
      byName(a.cluster.name, b.cluster.name),
  );
  return { rows, members, groups: route.group ? groupsOf(members, route.group) : [], placementStates, clusterStates };
}

/** @param {Cluster | Placement} item @param {string} key */
const labelOf = ({ labels }, key) => (labels && Object.hasOwn(labels, key) ? labels[key] : undefined);

/**
 * Returns a test for every word of a filter: part of a name, a whole "name", key=value, key!=value or !key.
 * @template T
 * @param {string} filter
 * @param {(item: T) => string} name
 * @param {(item: T, key: string) => string | undefined} label
 * @returns {(item: T) => boolean}
 */
function matcher(filter, name, label) {
  const tests = (filter.match(/[^\s,]+/g) ?? []).map((word) => {
    const [, key = "", operator, value] = /^(.+?)(!=|==?)(.*)$/.exec(word) ?? [];
    return (/** @type {T} */ item) => {
      if (operator) return (label(item, key) === value) !== (operator === "!=");
      if (word.startsWith("!")) return label(item, word.slice(1)) === undefined;
      return `"${name(item)}"`.toLowerCase().includes(word.toLowerCase());
    };
  });
  return (item) => tests.every((test) => test(item));
}

/**
 * Returns every cluster, also one that is known only by a delivery to it.
 * @param {Fleet} fleet
 * @param {Row[]} rows
 * @returns {Member[]}
 */
function membersOf(fleet, rows) {
  const members = new Map([...fleet.clusters].map(([name, cluster]) => [name, { cluster, tally: new Tally(), state: "" }]));
  for (const { cells } of rows) {
    cells.forEach((cell, name) => {
      let member = members.get(name);
      if (!member) members.set(name, (member = { cluster: { name, state: "Unknown" }, tally: new Tally(), state: "" }));
      member.tally.add(cell.state);
    });
  }
  for (const member of members.values()) {
    const own = member.cluster.state;
    const worst = member.tally.entries()[0]?.[0] ?? own;
    member.state = own === "Reachable" || own === "Unknown" || compareStates(worst, own) < 0 ? worst : own;
    // A cluster without problems counts as healthy only if the caller may read Works.
    if (member.state === "Reachable" && !fleet.hidden.includes("manifestworks")) member.state = "Healthy";
  }
  return [...members.values()];
}

/** Returns a cluster's unhealthy states, or its one state if it has none. @param {Member} member */
function statesOf({ cluster, tally, state }) {
  const unhealthy = [cluster.state, ...tally.entries().map(([state]) => state)].filter((s) => compareStates(s, "Unknown") < 0);
  return [...new Set([state, ...unhealthy])];
}

/** @param {Member[]} members Worst first. @param {string} key @returns {Group[]} */
function groupsOf(members, key) {
  /** @type {Map<string, Group>} */
  const groups = new Map();
  for (const member of members) {
    const value = labelOf(member.cluster, key);
    const term = value === undefined ? `!${key}` : `${key}=${value}`;
    const group = groups.get(term) ?? { name: value === undefined ? `no ${key}` : value || "(empty)", term, members: [], state: member.state };
    group.members.push(member);
    groups.set(term, group);
  }
  return [...groups.values()].sort((a, b) => compareStates(a.state, b.state) || byName(a.name, b.name));
}

/** Counts a row's cells on some clusters. @param {Row} row @param {Member[]} members */
export function tallyOf(row, members) {
  const tally = new Tally();
  for (const { cluster } of members) {
    const cell = row.cells.get(cluster.name);
    if (cell) tally.add(cell.state);
  }
  return tally;
}

/** Returns the keys of the clusters' labels, sorted. @param {Fleet} fleet */
export function labelKeys(fleet) {
  return [...new Set([...fleet.clusters.values()].flatMap((cluster) => Object.keys(cluster.labels ?? {})))].sort();
}
