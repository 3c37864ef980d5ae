// The page's copy of the fleet, kept current by the command's stream of updates.

import { Connection } from "./connection.js";

/** @import {About, AgentDown, Cluster, Placement, Update} from "./types.js" */

/** @typedef {{state: string, revision?: string}} Cell */

/** As view.Cluster's IsOverdue. The page shows it as a state, so that it can be counted and filtered. @param {Cluster} cluster */
const isOverdue = ({ lastHeard, state }) => !!lastHeard && state !== "Unreachable" && state !== "Pending";

export class Fleet {
  /** Unset until the first update. @type {About | undefined} */
  about;
  /** @type {Map<string, Cluster>} */
  clusters = new Map();
  /** @type {Map<string, Placement>} */
  placements = new Map();
  /** By placement, and then by cluster. @type {Map<string, Map<string, Cell>>} */
  cells = new Map();
  /** The resources that the caller may not read. @type {string[]} */
  hidden = [];
  /** The hub agents that have stopped. @type {AgentDown[]} */
  agentsDown = [];
  /** Why the command cannot read the hub, or "". */
  stale = "";
  /** Why overdue heartbeats cannot be shown, or "". */
  heartbeatsUnknown = "";
  connection = new Connection();

  /** Whether the hub may have changed without the page knowing. */
  get isOutOfDate() {
    return !!this.stale || this.connection.hasExpired || this.connection.isLost;
  }

  /** @param {Update} update */
  apply(update) {
    if (update.about) {
      this.about = update.about;
      for (const records of [this.clusters, this.placements, this.cells]) records.clear();
    }
    this.hidden = update.hidden ?? [];
    this.agentsDown = update.agentsDown ?? [];
    this.stale = update.stale ?? "";
    this.heartbeatsUnknown = update.heartbeatsUnknown ?? "";

    for (const name of update.goneClusters ?? []) this.clusters.delete(name);
    for (const cluster of update.clusters ?? []) this.clusters.set(cluster.name, isOverdue(cluster) ? { ...cluster, state: "Overdue" } : cluster);
    for (const key of update.gonePlacements ?? []) {
      this.placements.delete(key);
      this.cells.delete(key);
    }
    for (const placement of update.placements ?? []) this.placements.set(placement.key, placement);
    for (const { placement, state, revision, clusters } of update.cells ?? []) {
      const row = this.cells.get(placement) ?? new Map();
      const cell = state && { state, revision };
      for (const cluster of clusters) cell ? row.set(cluster, cell) : row.delete(cluster);
      this.cells.set(placement, row);
    }
  }

  /** @param {(update?: Update) => void} changed */
  follow(changed) {
    this.connection.follow((update) => {
      if (update) this.apply(update);
      changed(update);
    });
  }
}
