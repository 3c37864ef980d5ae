// Draws a description of elements onto the page, changing only what differs, so that focus,
// scrolling and selected text survive a live update. Strings only ever become text.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */
/** @typedef {{tag: string, attributes: Attributes, children: (Shape | string)[]}} Shape */
/** @typedef {Shape | string | false | undefined} Child */

/**
 * Describes an element. An attribute or child that is false or undefined is left out.
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {Shape}
 */
export function h(tag, attributes = {}, ...children) {
  return { tag, attributes, children: withoutEmpty(children.flat()) };
}

/** @param {Child[]} children */
const withoutEmpty = (children) => /** @type {(Shape | string)[]} */ (children.filter(Boolean));

/** Escapes the characters that would hide or reorder text. @param {string} text */
const escapeControls = (text) =>
  text.replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** @type {WeakMap<Node, Attributes>} */
const drawn = new WeakMap();

/**
 * Makes an element's children match their description.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function draw(parent, children) {
  let node = parent.firstChild;
  for (const child of withoutEmpty(children)) {
    const name = typeof child === "string" ? "#text" : child.tag;
    if (node?.nodeName.toLowerCase() !== name) {
      const made = create(name);
      node ? node.replaceWith(made) : parent.append(made);
      node = made;
    }
    if (typeof child !== "string") {
      update(/** @type {HTMLElement} */ (node), child);
    } else if (node.nodeValue !== escapeControls(child)) {
      node.nodeValue = escapeControls(child);
    }
    node = node.nextSibling;
  }
  while (node) {
    const next = node.nextSibling;
    node.remove();
    node = next;
  }
}

const svgTags = new Set(["svg", "use", "g", "path", "line", "polyline", "rect", "circle", "text", "title"]);

/** @param {string} name @returns {ChildNode} */
function create(name) {
  if (name === "#text") return document.createTextNode("");
  if (svgTags.has(name)) return document.createElementNS("http://www.w3.org/2000/svg", name);
  return document.createElement(name);
}

/** @param {HTMLElement} element @param {Shape} shape */
function update(element, { attributes, children }) {
  const before = drawn.get(element) ?? {};
  draw(element, children);
  for (const name in { ...before, ...attributes }) {
    const value = attributes[name];
    if (name === "value" && (element instanceof HTMLInputElement || element instanceof HTMLSelectElement)) {
      if (element.value !== value) element.value = String(value ?? "");
    } else if (name === "tabindex") {
      // keys.js changes it between two drawings, so compare with the element and not with the last description.
      if (element.getAttribute(name) !== String(value)) value === undefined ? element.removeAttribute(name) : (element.tabIndex = Number(value));
    } else if (value === before[name]) {
      continue;
    } else if (value === undefined || value === false) {
      element.removeAttribute(name);
    } else if (name === "style") {
      // The Content-Security-Policy forbids the attribute.
      element.style.cssText = String(value);
    } else {
      element.setAttribute(name, value === true ? "" : escapeControls(String(value)));
    }
  }
  drawn.set(element, attributes);
}

/** Returns an element of index.html. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
