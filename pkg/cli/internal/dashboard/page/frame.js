// The visible part of the matrix. Only the columns that fit are drawn.

/** @import {Selection} from "./select.js" */

// In pixels, as in map.css.
const rowHead = 360;
const narrowHead = 190;
const slant = 70;
const wideColumn = 120;
const narrowColumn = 28;
const slantedName = 118;

const rowsAtOnce = 100;

/** The columns and rows that are drawn, and the place among them that the Tab key stops at. */
export class Frame {
  /** Of the main column, in pixels. */
  width = 0;
  /** The first column, how many fit, and how many there are. */
  from = 0;
  size = 1;
  total = 0;
  /** Whether there is room for words in the cells, and for bars beside the placements. */
  wide = true;
  bars = true;
  rows = rowsAtOnce;
  /** The headings are row and column -1. */
  row = 0;
  column = -1;

  /** @param {number} width @param {Selection} selection */
  fit(width, { rows, members, groups }) {
    this.width = width;
    this.total = groups.length || members.length;
    this.bars = width >= 2 * rowHead;
    const room = width - (this.bars ? rowHead : narrowHead);
    this.wide = this.total * wideColumn <= room;
    this.size = this.wide ? this.total : Math.max(1, Math.floor((room - slant) / narrowColumn));
    this.from = Math.max(0, Math.min(this.from, this.total - this.size));
    const last = Math.min(this.from + this.size, this.total) - 1;
    if (this.column >= 0) this.column = Math.min(Math.max(this.column, this.from), last);
    this.row = Math.min(Math.max(this.row, this.column < 0 ? 0 : -1), Math.max(0, Math.min(rows.length, this.rows) - 1));
  }

  /** The room for a name in the heading of a column, and of a row. */
  get nameRoom() {
    const head = this.bars ? rowHead : narrowHead;
    const column = this.wide ? { width: (this.width - head) / this.total - 20, font: "600 13px" } : { width: slantedName, font: "450 11.5px" };
    return { column, row: { width: head - (this.bars ? 166 : 61), font: "600 13px" } };
  }

  /** Moves as little as it takes to draw a column. @param {number} column */
  reveal(column) {
    if (column >= 0) this.from = Math.min(Math.max(this.from, column - this.size + 1), column);
  }

  /** @param {"previous" | "next" | "more"} step */
  turn(step) {
    if (step === "more") this.rows += rowsAtOnce;
    else this.from += step === "next" ? this.size : -this.size;
  }
}
