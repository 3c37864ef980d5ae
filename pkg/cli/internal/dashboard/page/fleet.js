// The page's copy of the fleet, kept current by the command's stream of updates.

/** @import {About, AgentDown, Cluster, Placement, Update} from "./types.js" */

/** @typedef {{state: string, revision?: string}} Cell */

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
  /** Whether the page's connection to the command is broken. */
  disconnected = false;
  /** When either was first noticed. @type {Date | undefined} */
  lostAt;

  /** Whether the hub may have changed without the page knowing. */
  get isOutOfDate() {
    return this.disconnected || !!this.stale;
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
    this.disconnected = false;
    if (!this.stale) this.lostAt = undefined;
    // A stream that starts stale does not say since when.
    else if (!update.about) this.lostAt ??= new Date();

    for (const name of update.goneClusters ?? []) this.clusters.delete(name);
    for (const cluster of update.clusters ?? []) this.clusters.set(cluster.name, cluster);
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

  /**
   * Follows the command, except while the page is hidden: a browser opens only six connections
   * to a server, which forgotten tabs would use up.
   * @param {(update?: Update) => void} changed
   */
  follow(changed) {
    /** @type {EventSource | undefined} */
    let stream;
    const connect = () => {
      stream?.close();
      if (document.hidden) return;
      let hasReceived = false;
      stream = new EventSource("updates");
      stream.onmessage = (event) => {
        const update = JSON.parse(event.data);
        hasReceived = true;
        this.apply(update);
        changed(update);
      };
      stream.onerror = () => {
        this.disconnected = true;
        if (hasReceived && !this.stale) this.lostAt ??= new Date();
        changed();
      };
    };
    document.addEventListener("visibilitychange", connect);
    connect();
  }
}
