// A placement's sources: what the hub last fetched, and why it cannot fetch more.

import { facts, stateIcon } from "./components.js";
import { h } from "./dom.js";
import { humanizeReason } from "./format.js";
import { ago } from "./history.js";
import { styleOf } from "./states.js";

/** @import {Page} from "./release.js" */
/** @import {Source, SourceProblem} from "./types.js" */

/** @param {Source} source */
export function sourceFacts({ chart, git, oci, path, wanted, version, digest, message, fetched }) {
  const byDefault = (git && "The default branch") || (oci && "latest") || (chart && "The newest");
  return facts([
    ["Chart", !git && !oci && (chart ?? "Stored on the hub")],
    ["Repository", git],
    ["Artifact", oci],
    ["Path", path],
    ["Wanted", wanted ?? byDefault],
    [git ? "Branch or tag" : "Version", version ?? (!digest && "Not fetched yet")],
    [git ? "Commit" : "Digest", digest && h("span", { title: digest }, digest.slice(0, digest.indexOf(":") + 1 + 12))],
    ["Subject", message],
    ["First fetched", ago(fetched)],
  ]);
}

/** @param {SourceProblem} problem */
const stateOf = ({ reason }) => (reason === "Fetching" ? "Progressing" : "Stalled");

/** @param {SourceProblem} problem */
const problemMessage = (problem) =>
  h("p", { class: `message lead ${styleOf(stateOf(problem)).tone}` }, h("b", {}, `${humanizeReason(problem.reason)}: `), problem.message);

/** @param {Page} page */
export function sourcesCard({ placement: { sources = [] }, release }) {
  const problem = release?.sourceProblem;
  /** @param {Source} source */
  const row = (source) => {
    const own = problem?.source === source.name && problem;
    // The hub reports one failure at a time, so another source is known only to have been fetched once.
    const state = own ? stateOf(own) : source.digest || source.version ? "Applied" : "Outdated";
    return h("li", {}, h("header", {}, stateIcon(state), h("h3", {}, source.name)), own && problemMessage(own), sourceFacts(source));
  };
  return h("section", { class: "card sources" },
    h("header", {}, h("h2", {}, "Sources")),
    h("ul", { class: "rows" }, problem && !problem.source && h("li", {}, problemMessage(problem)), sources.map(row)),
    sources.length === 0 && h("p", { class: "none" }, "Nothing is fetched: its objects come from the hub."));
}
