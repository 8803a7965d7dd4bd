// Vim's motions on a 9 by 9 buffer. A "word" is a blank cell.

import { CLASSIC } from "../layout.js";
import { CELLS, colOf, rowOf } from "../rules.js";

/** @typedef {(cursor: number, count: number | null, digits: number[]) => number} Motion */

/** @param {number} rows @param {number} cols @returns {Motion} */
const step = (rows, cols) => (cursor, count) =>
  CLASSIC.nearestCell(rowOf(cursor) + rows * (count ?? 1), colOf(cursor) + cols * (count ?? 1));

/** @param {number} defaultRow @returns {Motion} */
const toRow = (defaultRow) => (cursor, count) => CLASSIC.nearestCell((count ?? defaultRow) - 1, colOf(cursor));

/** @param {number} col @returns {Motion} */
const toCol = (col) => (cursor) => rowOf(cursor) * 9 + col;

/** It wraps around the ends of the grid, as a search does. @param {1 | -1} direction @returns {Motion} */
const toBlank = (direction) => (cursor, count, digits) => {
  const searchOrder = CELLS.map((offset) => (cursor + direction * (offset + 1) + 81) % 81);
  const blanks = searchOrder.filter((cell) => !digits[cell]);
  return blanks[((count ?? 1) - 1) % blanks.length] ?? cursor;
};

/** @type {Map<string, Motion>} */
export const MOTIONS = new Map(
  Object.entries({
    h: step(0, -1),
    j: step(1, 0),
    k: step(-1, 0),
    l: step(0, 1),
    ArrowLeft: step(0, -1),
    ArrowDown: step(1, 0),
    ArrowUp: step(-1, 0),
    ArrowRight: step(0, 1),
    0: toCol(0),
    "^": toCol(0),
    $: toCol(8),
    gg: toRow(1),
    G: toRow(9),
    w: toBlank(1),
    b: toBlank(-1),
  }),
);

/** Gathers keys into commands: a count, then one key or `gg`. */
export class CommandReader {
  /** What has been typed of the next command. */
  pending = "";

  /** Null while the command is incomplete. @param {string} key */
  read(key) {
    const afterG = this.pending.endsWith("g");
    const continuesCount = /^[1-9]$/.test(key) || (key === "0" && this.pending !== "");
    if (!afterG && (continuesCount || key === "g")) {
      // A count has at most two digits.
      if (key === "g" || this.pending.length < 2) this.pending += key;
      return null;
    }
    const count = parseInt(this.pending) || null;
    this.pending = "";
    return { name: afterG && key !== "Escape" ? `g${key}` : key, count };
  }
}

const NAMED_KEYS = ["Escape", "Enter", "Backspace", "Delete", "ArrowLeft", "ArrowDown", "ArrowUp", "ArrowRight"];

/** The key as Vim would name it, or null for one that belongs to the browser. @param {import("../keys.js").KeyPress} press */
export function vimKey({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
  // Windows reports AltGr, which some layouts need for `$` and `^`, as Ctrl with Alt.
  if (ctrlKey && altKey) return ["$", "^"].includes(key) ? key : null;
  if (metaKey || altKey) return null;
  if (ctrlKey) {
    if (key === "[") return "Escape";
    return key === "r" && !shiftKey ? "Ctrl+R" : null;
  }
  // On QWERTZ and AZERTY, `^` is a dead key.
  if (key === "Dead") return ["Backquote", "BracketLeft", "Digit6"].includes(code) ? "^" : null;
  if (/^Numpad\d$/.test(code)) return code.slice(-1);
  return key.length === 1 || NAMED_KEYS.includes(key) ? key : null;
}
