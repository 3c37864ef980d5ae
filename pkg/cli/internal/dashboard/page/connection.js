// The stream of updates from the command, and whether what it has sent is still current.

/** @import {Confirmation, Update} from "./types.js" */

export class Connection {
  /** When the fleet was last known to be current, by this browser's clock. @type {number | undefined} */
  confirmedAt;
  /** How long it counts as current after that, in milliseconds. The command says. */
  #limit = 12_000;
  /** When the stream was opened or last brought anything. */
  #activeAt = Date.now();
  /** Whether the last stream broke or went silent, and no later one has brought anything. */
  #hasFailed = false;
  /** @type {EventSource | undefined} */
  #stream;

  /** Whether nothing has confirmed the fleet for too long. It needs no word from the command, which may be suspended. */
  get hasExpired() {
    return this.confirmedAt !== undefined && Date.now() - this.confirmedAt > this.#limit;
  }

  /** Whether the command is not answering. A short silence counts only once the fleet has expired. */
  get isLost() {
    return this.#hasFailed || (this.hasExpired && Date.now() - this.#activeAt > this.#limit / 4);
  }

  /**
   * Follows the command, except while the page is hidden: a browser opens only six connections
   * to a server, which forgotten tabs would use up.
   * @param {(update?: Update) => void} changed Is called for each update, and when hasExpired or isLost changes.
   */
  follow(changed) {
    let known = "";
    const noteState = () => {
      const state = `${this.hasExpired} ${this.isLost}`;
      if (state !== known) changed();
      known = state;
    };
    const connect = () => {
      this.#stream?.close();
      this.#activeAt = Date.now();
      if (document.hidden) return;
      const stream = (this.#stream = new EventSource("updates"));
      stream.onmessage = ({ data }) => {
        this.#activeAt = Date.now();
        changed(JSON.parse(data));
      };
      stream.addEventListener("confirmation", ({ data }) => {
        const { ageMs, limitMs } = /** @type {Confirmation} */ (JSON.parse(data));
        this.#activeAt = Date.now();
        this.#hasFailed = false;
        this.#limit = limitMs;
        this.confirmedAt = Date.now() - ageMs;
        noteState();
      });
      stream.onerror = () => {
        this.#hasFailed = true;
        noteState();
      };
      noteState();
    };
    setInterval(() => {
      if (document.hidden) return;
      // A browser never gives up a silent stream, and never retries a refused one. The first update may be large.
      const patience = this.confirmedAt === undefined ? 5 * this.#limit : this.#limit;
      if (Date.now() - this.#activeAt > patience) {
        this.#hasFailed = true;
        connect();
      }
      noteState();
    }, 250);
    document.addEventListener("visibilitychange", connect);
    connect();
  }
}
