// Formats numbers, times and reasons for display.

const numbers = new Intl.NumberFormat("en");

/** @param {number} n */
export const number = (n) => numbers.format(n);

/** Returns, for example, "1 cluster" or "2,000 clusters". @param {number} n @param {string} noun */
export const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;

/** Turns "AwaitingApproval" into "Awaiting approval". @param {string} reason */
export const humanizeReason = (reason) => reason.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** Returns a rough length of time. @param {number} seconds */
export function duration(seconds) {
  if (seconds < 60) return count(Math.round(seconds), "second");
  if (seconds < 7200) return count(Math.round(seconds / 60), "minute");
  if (seconds < 172800) return count(Math.round(seconds / 3600), "hour");
  return count(Math.round(seconds / 86400), "day");
}

/** @type {number | undefined} */
let stoppedAt;

/** Stops every age at a time, or with none lets them run: a state is not known to have lasted any longer. @param {number} [time] */
export const stopAgesAt = (time) => void (stoppedAt = time);

/** Returns the time that ages are counted to, in milliseconds. */
export const now = () => stoppedAt ?? Date.now();

/** Returns the time of day, after the date if it was long ago. @param {number} time */
export const clockTime = (time) => (Date.now() - time > 12 * 3600_000 ? new Date(time).toLocaleString() : new Date(time).toLocaleTimeString());

/** Returns the time that has passed since a timestamp. @param {string} time */
export function age(time) {
  const seconds = (now() - Date.parse(time)) / 1000;
  return seconds < 60 ? "under a minute" : duration(seconds);
}

/** Returns, for example, "7-k3f9x (web:1.2)". @param {{revisions?: {revision: string, version?: string}[]}} placement @param {string} [name] */
export function revisionLabel({ revisions = [] }, name) {
  const version = revisions.find(({ revision }) => revision === name)?.version;
  return version ? `${name} (${version})` : name;
}
