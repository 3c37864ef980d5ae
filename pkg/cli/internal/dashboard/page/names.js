// Shortens names so that they can still be told apart.

/** Returns the place at which two names first differ. @param {string} a @param {string} b */
function firstDifference(a, b) {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return at;
}

/**
 * Keeps the pieces of a name that hold one of some places, and of the others as many as fit, from the end.
 * @param {string[]} pieces
 * @param {number[]} places
 * @param {(text: string) => boolean} fits
 */
function keepPieces(pieces, places, fits) {
  let end = 0;
  const kept = pieces.map(({ length }) => {
    end += length;
    return places.some((at) => at >= end - length && at < end);
  });
  const text = () => pieces.map((piece, i) => (kept[i] ? piece : "…")).join("").replace(/…+/g, "…");
  for (let i = pieces.length - 1; i >= 0; i--) {
    if (kept[i]) continue;
    kept[i] = true;
    if (fits(text())) continue;
    kept[i] = false;
    break;
  }
  return text();
}

/** @typedef {{width: number, font: string}} Room A width in pixels, and the weight and size of the text. */

const ruler = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));
const family = getComputedStyle(document.body).fontFamily;

/**
 * Cuts each name that does not fit, and keeps where it differs from the others.
 * @param {string[]} names
 * @param {Room} room
 */
export function shorten(names, { width, font }) {
  ruler.font = `${font} ${family}`;
  const fits = (/** @type {string} */ text) => ruler.measureText(text).width <= width - 2;
  return names.map((name) => {
    if (fits(name)) return name;
    const places = names.filter((other) => other !== name).map((other) => Math.min(firstDifference(name, other), name.length - 1));
    const byWord = keepPieces(name.match(/[^-./]{1,12}[-./]?|[-./]/g) ?? [], places, fits);
    return fits(byWord) && byWord !== "…" ? byWord : keepPieces(name.split(""), places, fits);
  });
}
