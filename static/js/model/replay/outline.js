// The steps of a recursive search, in the short form that src/sudoku/explain/outline.rs writes.

import { t } from "../../text.js";
import { cellName, cellOf, placeOf, unitName } from "../steps.js";

/** @typedef {import("../steps.js").Step} Step */
/** @typedef {import("../steps.js").Unit} Unit */
/**
 * @typedef {object} Move
 * @property {string} kind A single, "trial" or "backtrack".
 * @property {number} cell For a backtrack, the cell in which no digit works, or -1 if it has a unit.
 * @property {number} digit For a backtrack, the digit that has no place in its unit, or 0.
 * @property {number[]} [options] For a trial, every digit that its cell can take.
 * @property {Unit} [unit]
 */

/** @type {Record<string, string>} */
const PLACING = { n: "naked-single", h: "hidden-single", t: "trial" };
/** @type {Record<string, Unit["kind"]>} */
const UNITS = { r: "row", c: "column", b: "box", j: "region", d: "diagonal", g: "group" };

/** @param {string} text */
export const parseOutline = (text) => (text ? text.split(" ").map(parseMove) : []);

/** @param {string} word @returns {Move} */
function parseMove(word) {
  const letter = word[0];
  if (letter in UNITS) {
    const unit = { kind: UNITS[letter], number: Number(word.slice(1, -1)) };
    return { kind: "backtrack", cell: -1, digit: Number(word.at(-1)), unit };
  }
  const [first, second, digit = 0, ...options] = [...word.slice(1)].map(Number);
  return { kind: PLACING[letter] ?? "backtrack", cell: cellOf({ row: first, col: second }), digit, options };
}

/** @param {Move} backtrack */
export const deadEndText = ({ cell, digit, unit }) =>
  unit
    ? t("step-dead-end-no-place", { unit: unitName(unit), digit })
    : t("debugger-no-digit", { cell: cellName(cell) });

/** The moves as the server's steps, with short texts and no pictures. @param {Move[]} moves @returns {Step[]} */
export function stepsOf(moves) {
  /** @type {import("../steps.js").Mark[]} */
  const placed = [];
  /** For each open trial, its index in `placed`. @type {number[]} */
  const trials = [];
  return moves.map((move) => {
    const { kind: technique, cell, digit } = move;
    if (technique === "backtrack") {
      return { technique, text: deadEndText(move), clears: placed.splice(trials.pop() ?? 0) };
    }
    if (technique === "trial") trials.push(placed.length);
    const mark = { ...placeOf(cell), digit };
    placed.push(mark);
    return { technique, text: t("debugger-place-short", { digit, cell: cellName(cell) }), placements: [mark] };
  });
}
