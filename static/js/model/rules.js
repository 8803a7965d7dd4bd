// The frame that every grid lies in. A small grid takes its top left corner, and layout.js says which cells see each other.
// A cell is its index by rows, 0 to 80, and `digits` are 81 numbers with 0 for a blank.

import { bit, digitsOf } from "./cell-state.js";

export const CELLS = Array.from({ length: 81 }, (_, cell) => cell);

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / 9);
/** @param {number} cell */
export const colOf = (cell) => cell % 9;

/**
 * For a solved board: the wrong digits that were ever placed, each counted once for its cell.
 * @param {number[]} solution @param {number[]} tried A set of digits for each cell.
 */
export const countMistakes = (solution, tried) =>
  solution.flatMap((digit, cell) => digitsOf(tried[cell] & ~bit(digit))).length;

/** A copy of the grid with one cell changed. @param {number[]} digits @param {number} cell @param {number} digit */
export const withDigit = (digits, cell, digit) => digits.map((old, index) => (index === cell ? digit : old));
