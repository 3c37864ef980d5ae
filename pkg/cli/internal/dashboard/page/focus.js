// Names the controls of a view, so that main.js can keep the focus on one when an update moves it.

/** @import {Shape} from "./dom.js" */

const controls = new Set(["a", "button", "select", "summary"]);

/**
 * Gives each control in a part of the page a key that begins with the part's name, and returns the part.
 * @param {string} name
 * @param {Shape} shape
 */
export function scoped(name, shape) {
  const { tag, attributes, children } = shape;
  if (controls.has(tag) || attributes["data-key"]) {
    const own = attributes["data-key"] ?? attributes["data-order"] ?? attributes.name ?? attributes["aria-label"] ?? children.find((child) => typeof child === "string");
    attributes["data-key"] = `${name}/${own}`;
  }
  for (const child of children) if (typeof child !== "string") scoped(name, child);
  return shape;
}
