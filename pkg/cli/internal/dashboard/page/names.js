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
  const text = () => pieces.map((piece, i) => (kept[i] ? piece : "…")).join("").replace(/[-.]?…+/g, "…");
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
 * Cuts each name that does not fit. It keeps where the name differs from all others or, if that is too much, from those shown.
 * @param {string[]} shown
 * @param {Room} room
 * @param {string[]} all
 */
export function shorten(shown, { width, font }, all = shown) {
  ruler.font = `${font} ${family}`;
  const fits = (/** @type {string} */ text) => ruler.measureText(text).width <= width - 2;
  return shown.map((name) => {
    if (fits(name)) return name;
    /** @param {string[]} names */
    const placesAmong = (names) => [...new Set(names.filter((other) => other !== name).map((other) => Math.min(firstDifference(name, other), name.length - 1)))];
    const words = name.match(/[^-./]{1,12}[-./]?|[-./]/g) ?? [];
    const byWord = [all, shown].map((names) => keepPieces(words, placesAmong(names), fits)).find((text) => fits(text) && text !== "…");
    return byWord ?? keepPieces(name.split(""), placesAmong(shown), fits);
  });
}
