// The views that take the main column instead of the overview.

import { ReleaseView } from "./release.js";

/** @import {Child} from "./dom.js" */
/** @import {Fleet} from "./fleet.js" */
/** @import {Route} from "./route.js" */
/** @import {Update} from "./types.js" */

/**
 * @typedef {object} View
 * @property {(route: Route) => string} subject What it shows at a route, for the page's title, or "" if it is not shown there.
 * @property {(route: Route) => void} navigate Is called at the start and for each new route, also one at which it is not shown.
 * @property {(update: Update) => void} handleUpdate
 * @property {(fleet: Fleet, route: Route) => Child[]} draw
 */

/**
 * @param {() => void} changed Draws the page again.
 * @returns {View[]}
 */
export const createViews = (changed) => [new ReleaseView(changed)];
