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
 * @param {number} width
 */
function keepPieces(pieces, places, width) {
  let end = 0;
  const kept = pieces.map(({ length }) => {
    end += length;
    return places.some((at) => at >= end - length && at < end);
  });
  const text = () => pieces.map((piece, i) => (kept[i] ? piece : "…")).join("").replace(/…+/g, "…");
  for (let i = pieces.length - 1; i >= 0; i--) {
    if (kept[i]) continue;
    kept[i] = true;
    if (text().length <= width) continue;
    kept[i] = false;
    break;
  }
  return text();
}

/**
 * Returns a function that cuts one of some names to a number of characters, and keeps where it differs from the others.
 * @param {string[]} names
 * @param {number} width
 * @returns {(name: string) => string}
 */
export const shortener = (names, width) => (name) => {
  if (name.length <= width) return name;
  const places = names.filter((other) => other !== name).map((other) => Math.min(firstDifference(name, other), name.length - 1));
  const byWord = keepPieces(name.match(/[^-./]{1,12}[-./]?|[-./]/g) ?? [], places, width);
  return byWord.length <= width && byWord !== "…" ? byWord : keepPieces(name.split(""), places, width);
};
