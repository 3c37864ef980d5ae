// Connects the fleet's updates, the URL and the user's input to rendering.

import { banner, hubLine } from "./banner.js";
import { DetailSource } from "./detail.js";
import { OrderDialog } from "./dialog.js";
import { byId, draw } from "./dom.js";
import { Fleet } from "./fleet.js";
import { stopAgesAt } from "./format.js";
import { Frame } from "./frame.js";
import { focusMatrix, listenForKeys } from "./keys.js";
import { overview } from "./overview.js";
import { panel } from "./panel.js";
import { currentRoute, link } from "./route.js";
import { select } from "./select.js";
import { createViews } from "./views.js";

/** @import {Detail} from "./types.js" */

const [main, aside] = [byId("fleet"), byId("panel")];
const fleet = new Fleet();
const frame = new Frame();
/** @type {DetailSource<Detail>} */
const details = new DetailSource("detail", renderPanel);
const orderDialog = new OrderDialog(fleet);
const views = createViews(refresh);
let route = currentRoute();
/** The cluster to scroll into view when the matrix is next drawn. */
let clusterToReveal = route.cluster;
/** The filter that is being typed in. All its keystrokes are one step of the browser's history. */
let editedFilter = "";

function renderPanel() {
  aside.hidden = !fleet.about || !(route.placement || route.cluster);
  const focused = aside.contains(document.activeElement);
  draw(aside, aside.hidden ? [] : panel(fleet, route, details.detail));
  if (focused && !aside.contains(document.activeElement)) aside.focus();
}

function render() {
  const view = views.find((view) => view.subject(route));
  const subject = [route.placement, route.cluster].filter(Boolean).join(" on ") || view?.subject(route);
  document.title = [fleet.isOutOfDate && "Out of date", subject, fleet.about?.hub, "Nave"].filter(Boolean).join(" · ");
  document.body.classList.toggle("stale", fleet.isOutOfDate);
  stopAgesAt(fleet.isOutOfDate ? fleet.connection.confirmedAt : undefined);
  orderDialog.render();
  draw(byId("hub"), hubLine(fleet));
  draw(byId("banner"), [banner(fleet)]);
  document.documentElement.style.setProperty("--banner", `${byId("banner").offsetHeight}px`);
  renderPanel();
  if (view) return draw(main, fleet.about ? view.draw(fleet, route) : []);

  const selection = select(fleet, route);
  frame.fit(main.clientWidth, selection);
  if (clusterToReveal && fleet.about) {
    if (!route.group) frame.reveal(selection.members.findIndex(({ cluster }) => cluster.name === clusterToReveal));
    frame.fit(main.clientWidth, selection);
    clusterToReveal = "";
  }
  draw(main, overview(fleet, route, selection, frame));
}

/** Renders, and keeps the focus on the same placement and cluster if they move. */
function refresh() {
  const key = document.activeElement?.getAttribute("data-key");
  // The key of a place in the matrix is its placement, a space and its cluster.
  if (document.activeElement?.matches(".matrix :focus-visible")) clusterToReveal ||= key?.split(" ")[1] ?? "";
  render();
  if (key) focusOn(key);
}

/** Focuses the main column's link with a key, and returns whether there is one. @param {string} key */
function focusOn(key) {
  const element = /** @type {HTMLElement | null} */ (main.querySelector(`[data-key="${CSS.escape(key)}"]`));
  element?.focus({ preventScroll: true });
  return !!element;
}

function navigate() {
  const before = route;
  route = currentRoute();
  const filters = { placement: "", cluster: "" };
  if (link(before, filters) !== link(route, filters)) frame.from = 0;
  const opened = before.placement !== route.placement || before.cluster !== route.cluster;
  if (opened) clusterToReveal = route.cluster || before.cluster;
  details.show(route.placement, route.cluster);
  for (const view of views) view.navigate(route);
  refresh();
  if (!opened) return;
  aside.scrollTop = 0;
  if (!aside.hidden) aside.focus({ preventScroll: true });
  else if (!focusOn(`${before.placement} ${before.cluster}`)) focusMatrix();
}

/** @param {HTMLElement} button */
async function copy(button) {
  const code = /** @type {HTMLElement} */ (button.previousElementSibling);
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
    button.textContent = byId("said").textContent = "Copied";
  } catch {
    getSelection()?.selectAllChildren(code);
    button.textContent = byId("said").textContent = "Selected";
  }
  setTimeout(() => {
    button.textContent = "Copy";
    byId("said").textContent = "";
  }, 1500);
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  const { turn, order } = target.dataset;
  if (turn === "previous" || turn === "next" || turn === "more") {
    frame.turn(turn);
    render();
  } else if (target.hasAttribute("data-copy")) {
    copy(target);
  } else if (order) {
    orderDialog.open(JSON.parse(order));
  }
});
main.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  const address = link(currentRoute(), { [target.name]: target.value });
  if (editedFilter === target.name) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
  editedFilter = target.name;
  navigate();
});
main.addEventListener("focusout", () => (editedFilter = ""));
addEventListener("hashchange", () => {
  editedFilter = "";
  navigate();
});
addEventListener("resize", refresh);
listenForKeys(frame, render);
// Ages change without an update.
setInterval(() => document.hidden || render(), 15_000);

let due = false;
fleet.follow((update) => {
  if (update) for (const follower of [details, ...views]) follower.handleUpdate(update);
  if (due) return;
  due = true;
  requestAnimationFrame(() => {
    due = false;
    refresh();
  });
});
details.show(route.placement, route.cluster);
for (const view of views) view.navigate(route);
render();
