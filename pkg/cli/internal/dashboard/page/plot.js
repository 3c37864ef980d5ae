// Plots a check's samples against its bounds. Positions across are percentages, so it fits any width unstretched.

import { h } from "./dom.js";
import { clockTime, count } from "./format.js";

/** @import {Check} from "./types.js" */

// In pixels. Infinite values are drawn above the top and below the bottom of the scale.
const height = 92;
const scaleTop = 14;
const scaleBottom = height - 14;
const labelHeight = 12;

/** Reads a number as Prometheus spells it. Anything else is NaN. @param {string} [text] */
const parseValue = (text = "") => (text.trim() ? Number(text.replace(/^([-+]?)Inf$/, "$1Infinity")) : NaN);

/** Rounds a number to a few digits. @param {number} value @param {number} digits */
function round(value, digits) {
  const size = Math.abs(value);
  const isExtreme = size !== 0 && (size < 1e-4 || size >= 1e6);
  return isExtreme ? value.toExponential(digits - 2).replace(/\.?0*e\+?/, "e") : String(Number(value.toPrecision(digits)));
}

/** @param {Check} check @param {number} value */
const isOutOfBounds = ({ min, max }, value) => value < parseValue(min) || value > parseValue(max);

/** Shortens a value, unless that would put it on the other side of a bound. @param {Check} check @param {string} text */
export function formatValue(check, text) {
  const value = parseValue(text);
  if (!Number.isFinite(value) || text.length <= 7) return text;
  const short = round(value, 4);
  return isOutOfBounds(check, Number(short)) === isOutOfBounds(check, value) ? short : text;
}

/** Returns, for example, "max 0.01". @param {Check} check */
export const formatBounds = ({ min, max }) => [min && `min ${min}`, max && `max ${max}`].filter(Boolean).join(", ");

/** @typedef {{text: string, value: number, time: number, isOut: boolean, x: string, y: number}} Point */

/** Returns the function from a value to its distance from the top, for a scale that holds some finite values. @param {number[]} values */
function scaleOf(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  /** @param {number} value */
  return (value) => {
    if (value === Infinity) return 5;
    if (!Number.isFinite(value)) return height - 5;
    // Halves, since the distance between two finite numbers may not be finite.
    const share = (value / 2 - low / 2) / (high / 2 - low / 2);
    return scaleBottom - (Number.isFinite(share) ? share : 0.5) * (scaleBottom - scaleTop);
  };
}

/** @param {Check} check @param {(value: number) => number} scale @returns {Point[]} */
function pointsOf(check, scale) {
  const samples = (check.samples ?? []).map(({ time, value }) => ({ text: value, value: parseValue(value), time: Date.parse(time) }));
  const times = samples.map(({ time }) => time);
  const [first, last] = [Math.min(...times), Math.max(...times)];
  return samples.map((sample, i) => {
    const share = last > first ? (sample.time - first) / (last - first) : (i + 0.5) / samples.length;
    return { ...sample, isOut: isOutOfBounds(check, sample.value), x: `${(3 + 94 * share).toFixed(2)}%`, y: scale(sample.value) };
  });
}

/** Each kind of point has a shape of its own, so that colour is not needed. @param {Point} point */
function marker({ text, value, time, isOut, x, y }) {
  const shapes = new Map([[Infinity, "M0-4 4.5 3.5h-9z"], [-Infinity, "M0 4 4.5-3.5h-9z"], [NaN, "m-3-3 6 6m0-6-6 6"]]);
  const d = shapes.get(value) ?? (isOut && "M0-4.5 4.5 0 0 4.5-4.5 0z");
  const kind = Number.isNaN(value) ? "missing" : isOut ? "out" : "within";
  return h("svg", { class: `sample ${kind}`, x, y }, h("title", {}, `${text} at ${clockTime(time)}`), d ? h("path", { d }) : h("circle", { r: 2.6 }));
}

/** Labels the scale at those of some values that have room, the first ones first. @param {number[]} values @param {(value: number) => number} scale */
function ticks(values, scale) {
  /** @type {number[]} */
  const shown = [];
  for (const value of values) if (shown.every((other) => Math.abs(scale(other) - scale(value)) >= labelHeight)) shown.push(value);
  return shown.map((value) => h("text", { class: "tick", x: -6, y: scale(value) }, String(value).length <= 7 ? String(value) : round(value, 3)));
}

/** The plot in words. @param {Check} check @param {Point[]} points */
function describe(check, points) {
  const values = points.map(({ text, value, isOut }) => formatValue(check, text) + (isOut ? " (out of bounds)" : Number.isNaN(value) ? " (no data)" : ""));
  const against = `against ${formatBounds(check)}`;
  if (points.length === 0) return `No samples, ${against}`;
  return `${count(points.length, "sample")} ${against}, ${points.filter(({ isOut }) => isOut).length} out of bounds. Oldest first: ${values.join(", ")}`;
}

/** @param {Check} check */
export function plot(check) {
  const [min, max] = [parseValue(check.min), parseValue(check.max)];
  const bounds = [max, min].filter(Number.isFinite);
  const finite = (check.samples ?? []).map(({ value }) => parseValue(value)).filter(Number.isFinite);
  const values = [...bounds, ...finite];
  // Under an upper bound alone, the distance to zero shows how near the bound a value is.
  if (Number.isNaN(min) && Math.min(...values) > 0) values.push(0);
  const scale = scaleOf(values);
  const points = pointsOf(check, scale);
  const [first, last] = [points[0], points.at(-1)];
  /** @param {string} name @param {number} y @param {number} edge */
  const bound = (name, y, edge) =>
    h("g", { class: "bound" },
      h("rect", { x: 0, width: "100%", y: Math.min(y, edge), height: Math.abs(y - edge) }),
      h("line", { x1: 0, x2: "100%", y1: y, y2: y }),
      h("text", { x: 5, y: edge ? y + 11 : y - 4 }, name));
  /** @param {Point} to @param {number} i */
  const segment = (to, i, from = points[i - 1]) =>
    from && !Number.isNaN(from.value) && !Number.isNaN(to.value) && h("line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y });
  return h("figure", { class: "plot", role: "img", "aria-label": describe(check, points) },
    h("svg", { height },
      h("rect", { class: "ground", width: "100%", height }),
      Number.isFinite(max) && bound("max", scale(max), 0),
      Number.isFinite(min) && bound("min", scale(min), height),
      h("g", {}, ticks([...bounds, Math.max(...values), Math.min(...values)].filter(Number.isFinite), scale)),
      h("g", { class: "trace" }, points.map((point, i) => segment(point, i))),
      h("g", {}, points.map(marker))),
    h("figcaption", {}, h("span", {}, first ? clockTime(first.time) : "No samples"), first && last && last.time !== first.time && h("span", {}, clockTime(last.time))));
}
