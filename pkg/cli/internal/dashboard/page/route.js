// What the page shows is all in its address, after the #, so that any view can be reloaded.

const blank = {
  /** The filters: words and a state, for placements and for clusters. */
  placements: "",
  placementState: "",
  clusters: "",
  clusterState: "",
  /** The label that clusters are grouped by. */
  group: "",
  /** What the side panel shows. */
  placement: "",
  cluster: "",
  /** The placement whose release takes the main column. */
  release: "",
  /** The revisions or stages that it compares. A stage is "stage/" and its name. */
  from: "",
  to: "",
};

/** @typedef {typeof blank} Route */

/** @returns {Route} */
export function currentRoute() {
  const given = new URLSearchParams(location.hash.slice(1));
  return /** @type {Route} */ (Object.fromEntries(Object.keys(blank).map((key) => [key, given.get(key) ?? ""])));
}

/**
 * Returns the address of a route with some changes.
 * @param {Route} route
 * @param {Partial<Route>} changes
 */
export function link(route, changes) {
  return `#${new URLSearchParams(Object.entries({ ...route, ...changes }).filter(([, value]) => value))}`;
}

/**
 * Returns the address that opens the side panel, or with two empty names closes it.
 * @param {Route} route
 * @param {string} placement
 * @param {string} cluster
 */
export const panelLink = (route, placement, cluster) => link(route, { placement, cluster });

/**
 * Returns the address that shows a group's clusters.
 * @param {Route} route
 * @param {{term: string}} group
 */
export const groupLink = (route, { term }) => link(route, { group: "", clusters: `${route.clusters} ${term}`.trim() });

/** The changes that clear every filter. */
export const unfiltered = { placements: "", placementState: "", clusters: "", clusterState: "" };
