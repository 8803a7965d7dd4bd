// A game as it travels to the server and waits in the outbox.

import { CELLS } from "./rules.js";
import { digitsOf, maskOf, read, write } from "./square.js";

/**
 * @typedef {object} Progress
 * @property {string} board The givens and the player's digits, as a grid.
 * @property {string} notes Marks and colors: a base-36 number for each cell, between commas.
 * @property {string} history
 * @property {string} tried The digits ever placed in each cell, between commas. The server counts mistakes from it.
 * @property {number} elapsed_ms
 * @property {number} hints
 */

/** @param {string} grid */
export const parseGrid = (grid) => [...grid].map((char) => Number(char) || 0);

/** @param {number[]} digits */
export const gridText = (digits) => digits.map((digit) => digit || ".").join("");

/** @param {string[]} fields */
const byCell = (fields) => fields.join(",").replace(/,+$/, "");

/** @param {number[]} squares */
export const notesText = (squares) =>
  byCell(squares.map((square) => (square === read(square, "digit") ? "" : write(square, "digit", 0).toString(36))));

/** @param {Pick<Progress, "board" | "notes">} progress */
export function squaresOf({ board, notes }) {
  const fields = notes.split(",");
  return parseGrid(board).map((digit, cell) => write(parseInt(fields[cell] ?? "", 36) || 0, "digit", digit));
}

/** @param {number[]} masks */
export const triedText = (masks) => byCell(masks.map((mask) => digitsOf(mask).join("")));

/** @param {string} text */
export function parseTried(text) {
  const fields = text.split(",");
  return CELLS.map((cell) => maskOf(parseGrid(fields[cell] ?? "")));
}
