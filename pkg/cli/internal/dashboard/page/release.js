// The view of one placement's release.

import { permissionsNote } from "./banner.js";
import { command, stateIcon } from "./components.js";
import { DetailSource } from "./detail.js";
import { differenceCard, DifferenceSource } from "./difference.js";
import { h } from "./dom.js";
import { scoped } from "./focus.js";
import { count, number, revisionLabel } from "./format.js";
import { historyCard } from "./history.js";
import { hooksCard } from "./hooks.js";
import { orderControl } from "./order.js";
import { placementMessages, placementOrders } from "./panel.js";
import { pipeline } from "./pipeline.js";
import { link, panelLink } from "./route.js";
import { sourcesCard } from "./sources.js";
import { styleOf } from "./states.js";

/** @import {Fleet} from "./fleet.js" */
/** @import {Route} from "./route.js" */
/** @import {Placement, Release, Update} from "./types.js" */

/**
 * @typedef {object} Page What every part of the view is drawn from.
 * @property {Fleet} fleet
 * @property {Route} route
 * @property {Placement} placement
 * @property {Release} [release] Unset while it is awaited.
 * @property {{revision: string, version?: string}[]} revisions
 */

export class ReleaseView {
  /** @type {DetailSource<Release>} */
  #releases;
  #differences;
  /** @type {Route | undefined} */
  #route;
  /** The key of the link that opened the side panel. */
  #opener = "";
  /** Whether the page was loaded with a difference in its address, and has yet to scroll to it. */
  #startsAtDifference = false;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#releases = new DetailSource("release", changed);
    this.#differences = new DifferenceSource(changed);
    document.addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLElement)) return;
      if (target.hasAttribute("data-compare-again")) {
        this.#differences.forget();
        changed();
        reveal("#difference");
      } else if (target.matches("a.changes") && target.getAttribute("href") === location.hash) {
        // The address does not change, so nothing else would answer.
        reveal("#difference");
      }
    });
  }

  /** @param {Route} route */
  subject({ release }) {
    return release && `Release of ${release}`;
  }

  /** @param {Route} route */
  navigate(route) {
    const before = this.#route;
    this.#route = route;
    this.#releases.show(route.release, "");
    if (!route.release) this.#differences.forget();
    this.#startsAtDifference = !before && !!route.from && !!route.to;
    if (!before) return;
    if (route.placement || route.cluster) {
      this.#opener = document.activeElement?.closest("main [data-key]")?.getAttribute("data-key") ?? this.#opener;
      return;
    }
    const isChoosing = document.activeElement instanceof HTMLSelectElement;
    const isNewComparison = !!route.from && !!route.to && (route.from !== before.from || route.to !== before.to);
    let selector = "";
    if (route.release !== before.release) selector = route.release ? "#release" : `[data-key="${CSS.escape(before.release)} "]`;
    else if (route.release && isNewComparison && !isChoosing) selector = "#difference";
    else if (route.release && (before.placement || before.cluster)) selector = `[data-key="${CSS.escape(this.#opener || "release/clusters")}"]`;
    // The page is drawn after this returns.
    if (selector) queueMicrotask(() => reveal(selector));
  }

  /** @param {Update} update */
  handleUpdate(update) {
    this.#releases.handleUpdate(update);
  }

  /** @param {Fleet} fleet @param {Route} route */
  draw(fleet, route) {
    const placement = fleet.placements.get(route.release);
    this.#differences.show(route, placement);
    const back = h("nav", {}, h("a", { href: link(route, { release: "", from: "", to: "", placement: "", cluster: "" }) }, "All placements"));
    if (!placement) {
      return [h("div", { class: "release" }, back, h("h1", { id: "release", tabindex: -1 }, route.release), h("p", { class: "note" }, "There is no such placement, or not any more."))];
    }
    const release = this.#releases.detail;
    if (release && this.#startsAtDifference) {
      this.#startsAtDifference = false;
      queueMicrotask(() => reveal("#difference"));
    }
    const page = { fleet, route, placement, release, revisions: release?.history ?? placement.revisions ?? [] };
    return [
      scoped("release", h("div", { class: "release", "aria-busy": String(!release) },
        back,
        heading(page),
        notices(page),
        pipeline(page),
        h("div", { class: "records-and-inputs" },
          h("div", {}, historyCard(page), differenceCard(page, this.#differences.difference)),
          h("div", {}, hooksCard(page), sourcesCard(page))))),
    ];
  }
}

/** Moves the focus to an element, and scrolls to it. @param {string} selector */
function reveal(selector) {
  const element = /** @type {HTMLElement | null} */ (document.querySelector(selector));
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: element.matches("a") ? "nearest" : "start" });
}

/** @param {Page} page */
function heading({ fleet, route, placement }) {
  const { key, kind, state, counts, revision } = placement;
  return h("header", { class: styleOf(state).tone },
    stateIcon(state),
    h("div", {},
      h("h1", { id: "release", tabindex: -1 }, key, " ", h("span", {}, fleet.isOutOfDate ? `Last seen ${state.toLowerCase()}` : state)),
      h("p", {}, kind, revision && ` · newest revision ${revisionLabel(placement, revision)}`, " · ",
        h("a", { href: panelLink(route, key, ""), "data-key": "clusters" }, `healthy on ${number(counts.healthy)} of ${count(counts.selected, "cluster")}`))),
    h("div", { class: "orders" }, !!fleet.about?.orderToken && placementOrders(placement).map((order) => orderControl(fleet, order))));
}

/** What concerns the whole placement. @param {Page} page */
function notices({ fleet, placement, release }) {
  const { next = [], key } = placement;
  const hasButtons = !!fleet.about?.orderToken;
  return h("div", { class: "notices" },
    h("div", {},
      placementMessages(placement),
      permissionsNote(fleet),
      release?.error && h("p", { class: "note bad" }, `The history and the hooks cannot be read: ${release.error}`)),
    h("div", { class: "orders" }, next.filter(({ stage }) => !stage).map((suggestion) =>
      hasButtons && suggestion.order ? orderControl(fleet, { ...suggestion.order, placement: key }) : command(suggestion))),
    !hasButtons && h("details", {},
      h("summary", {}, "Commands for all stages"),
      h("div", { class: "orders" }, placementOrders(placement).map((order) => orderControl(fleet, order)))));
}
