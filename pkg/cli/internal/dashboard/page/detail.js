// Fetches what the side panel or a view shows, and again whenever an update touches it.

/** @import {Update} from "./types.js" */

/** @template {{error?: string}} Detail */
export class DetailSource {
  /** Unset while the first answer is awaited. @type {Detail | undefined} */
  detail;
  #placement = "";
  #cluster = "";
  /** Set while a request is under way. @type {AbortController | undefined} */
  #request;
  #again = false;
  #path;
  #changed;

  /** @param {string} path The command's route. @param {() => void} changed */
  constructor(path, changed) {
    this.#path = path;
    this.#changed = changed;
  }

  /** @param {string} placement @param {string} cluster */
  show(placement, cluster) {
    if (placement === this.#placement && cluster === this.#cluster) return;
    this.#request?.abort();
    this.#placement = placement;
    this.#cluster = cluster;
    this.#request = undefined;
    this.detail = undefined;
    this.#fetch();
  }

  /** Fetches the detail again if an update affects it. @param {Update} update */
  handleUpdate(update) {
    const touched = update.cells?.some(
      ({ placement, clusters }) => (!this.#placement || placement === this.#placement) && (!this.#cluster || clusters.includes(this.#cluster)),
    );
    const isNamed = update.clusters?.some(({ name }) => name === this.#cluster) || (!this.#cluster && update.placements?.some(({ key }) => key === this.#placement));
    if (touched || isNamed || update.about || update.gonePlacements || this.detail?.error) this.#fetch();
  }

  async #fetch() {
    this.#again = !!this.#request;
    if (this.#request || !(this.#placement || this.#cluster)) return;
    const { signal } = (this.#request = new AbortController());
    let detail;
    try {
      const response = await fetch(`${this.#path}?${new URLSearchParams({ placement: this.#placement, cluster: this.#cluster })}`, { signal });
      detail = response.ok ? await response.json() : { error: await response.text() };
    } catch {
      detail = { error: "the dashboard command is not answering" };
    }
    if (signal.aborted) return;
    this.detail = detail;
    this.#request = undefined;
    this.#changed();
    if (this.#again) this.#fetch();
  }
}
