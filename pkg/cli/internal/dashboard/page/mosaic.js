// Every cluster as one small tile, so that thousands fit on a screen.

import { formatCounts } from "./components.js";
import { h } from "./dom.js";
import { number } from "./format.js";
import { groupLink, panelLink } from "./route.js";
import { styleOf } from "./states.js";

/** @import {Route} from "./route.js" */
/** @import {Group, Member, Selection} from "./select.js" */

// In pixels. A pitch is a tile and its gap.
const height = 126;
const margins = 30;
const pitches = [18, 14, 12, 10, 9, 8, 7];

/**
 * The mosaic is hidden from the keyboard and from screen readers; the matrix has the same links.
 * @param {Route} route
 * @param {Selection} selection
 * @param {number} width
 */
export function mosaic(route, { members, groups }, width) {
  // Tiles shrink to keep the height, so that the matrix stays in place when the side panel opens.
  const fits = (/** @type {number} */ pitch) => Math.ceil(members.length / Math.floor((width - margins) / pitch)) * pitch <= height;
  const pitch = pitches.find(fits) ?? 6;
  const gap = pitch > 12 ? 3 : pitch > 7 ? 2 : 1;
  /** @param {Member} member */
  const tile = ({ cluster, tally, state }) =>
    h("a", {
      class: `${styleOf(state).tone}${cluster.name === route.cluster ? " chosen" : ""}`,
      href: panelLink(route, "", cluster.name),
      title: `${cluster.name}: ${formatCounts(tally.entries()) || cluster.state.toLowerCase()}`,
      tabindex: -1,
    });
  /** @param {Member[]} members */
  const tiles = (members) => h("div", { class: "tiles" }, members.map(tile));
  /** @param {Group} group */
  const block = (group) =>
    h("div", {}, h("a", { href: groupLink(route, group), tabindex: -1 }, h("b", {}, group.name), number(group.members.length)), tiles(group.members));
  return h(
    "div",
    {
      class: route.group ? "mosaic grouped" : "mosaic",
      style: `--tile: ${pitch - gap}px; --gap: ${gap}px; min-height: ${members.length > 500 ? height : 0}px`,
      "aria-hidden": "true",
    },
    route.group ? groups.map(block) : tiles(members),
  );
}
