// The keyboard: the matrix is one stop for Tab, and the arrows move within it.

import { currentRoute, panelLink } from "./route.js";

/** @import {Frame} from "./frame.js" */

/** @param {Frame} frame @param {() => void} render */
export function listenForKeys(frame, render) {
  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof HTMLElement)) return;
    if (document.querySelector("dialog[open]")) return;
    // In a filter, Escape clears it.
    if (target instanceof HTMLInputElement && (key !== "Escape" || target.value)) return;
    const route = currentRoute();
    if (key === "/") {
      /** @type {HTMLElement | null} */ (document.querySelector("search input"))?.focus();
    } else if (key === "Escape" && (route.placement || route.cluster)) {
      location.hash = panelLink(route, "", "");
    } else if (target.dataset.row && moveTabStop(frame, key)) {
      render();
      focusMatrix();
    } else {
      return;
    }
    event.preventDefault();
  });
  document.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.dataset.row) return;
    const [row, column] = [Number(target.dataset.row), Number(target.dataset.column)];
    if (row === frame.row && column === frame.column) return;
    // Do not render here: that could move the element that is being clicked.
    frame.row = row;
    frame.column = column;
    tabStop()?.setAttribute("tabindex", "-1");
    target.tabIndex = 0;
  });
}

const tabStop = () => /** @type {HTMLElement | null} */ (document.querySelector('.matrix a[tabindex="0"]'));

/** Moves the focus to the matrix's tab stop. */
export const focusMatrix = () => tabStop()?.focus();

/** Moves the tab stop, and returns whether the key is a navigation key. @param {Frame} frame @param {string} key */
function moveTabStop(frame, key) {
  /** @type {Record<string, [number, number]>} */
  const steps = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
    PageUp: [0, -frame.size],
    PageDown: [0, frame.size],
    Home: [0, -Infinity],
    End: [0, Infinity],
  };
  const step = steps[key];
  if (!step) return false;
  frame.row += step[0];
  frame.column = Math.max(-1, Math.min(frame.column + step[1], frame.total - 1));
  frame.reveal(Math.max(frame.column, key === "Home" || key === "PageUp" ? 0 : -1));
  return true;
}
