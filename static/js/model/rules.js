// Which cells see each other, and so clash. Every other rule of Sudoku lives on the server.
// A cell is its index by rows, 0 to 80, and `digits` are 81 numbers with 0 for a blank.

import { bit, digitsOf } from "./cell-state.js";

export const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / 9);
/** @param {number} cell */
export const colOf = (cell) => cell % 9;
/** @param {number} cell */
export const boxOf = (cell) => Math.floor(cell / 27) * 3 + Math.floor(colOf(cell) / 3);

/** For each cell, the 20 others that share a row, column or box with it. */
export const PEERS = CELLS.map((cell) =>
  CELLS.filter((other) => other !== cell && [rowOf, colOf, boxOf].some((unitOf) => unitOf(other) === unitOf(cell))),
);

/** @param {number[]} digits @param {number} cell @param {number} digit */
export const sees = (digits, cell, digit) => PEERS[cell].some((peer) => digits[peer] === digit);

/** @param {number[]} digits */
export const clashes = (digits) => CELLS.filter((cell) => digits[cell] && sees(digits, cell, digits[cell]));

/** A puzzle has one solution, so a full grid without a clash is that solution. @param {number[]} digits */
export const isSolved = (digits) => !digits.includes(0) && clashes(digits).length === 0;

/**
 * For a solved board: the wrong digits that were ever placed, each counted once for its cell.
 * @param {number[]} solution @param {number[]} tried A set of digits for each cell.
 */
export const countMistakes = (solution, tried) =>
  solution.flatMap((digit, cell) => digitsOf(tried[cell] & ~bit(digit))).length;

/**
 * How many of a digit are still to place. It is finished only when none of its nine places clashes or is known to be wrong.
 * @param {number[]} digits @param {number} digit @param {{cell: number, digit: number}[]} wrongDigits
 */
export function digitProgress(digits, digit, wrongDigits = []) {
  const isWrong = (/** @type {number} */ cell) =>
    wrongDigits.some((wrong) => wrong.cell === cell && wrong.digit === digit);
  const places = CELLS.filter((cell) => digits[cell] === digit && !isWrong(cell));
  const finished = places.length === 9 && !places.some((cell) => sees(digits, cell, digit));
  return { left: Math.max(0, 9 - places.length), finished };
}

/** A copy of the grid with one cell changed. @param {number[]} digits @param {number} cell @param {number} digit */
export const withDigit = (digits, cell, digit) => digits.map((old, index) => (index === cell ? digit : old));
