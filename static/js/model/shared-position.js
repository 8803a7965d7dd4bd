// A position in a link: the player's digits, both styles of marks, and the drawings.

import { shownDrawings } from "./aid-moves.js";
import { FILLED, MAX_DRAWINGS, candidatesOf, isDrawing } from "./aids.js";
import { digitsOf, maskOf, readField, withField } from "./cell-state.js";
import { parseGrid } from "./progress.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {Record<string, string | null>} Parameters Null for one that the link lacks. */

/** The parameter for each style of mark. Each has the cells' marks between hyphens, as the solver's `candidates` has. */
const MARKS = /** @type {const} */ ([
  ["candidates", "center"],
  ["corners", "corner"],
]);
export const POSITION_PARAMETERS = ["board", "candidates", "corners", "drawings"];

/** @param {Game} game @returns {Record<string, string>} */
export function positionParameters(game) {
  const { layout, cellStates, digits } = game;
  /** @param {"center" | "corner"} style */
  const marks = (style) =>
    layout.cells.map((cell) => (digits[cell] ? "" : digitsOf(readField(cellStates[cell], style)).join("")));
  const [candidates, corners] = MARKS.map(([, style]) => marks(style));
  const drawings = shownDrawings(game).join("-");
  return {
    board: digits.join(""),
    ...(corners.some(Boolean) && { corners: corners.join("-") }),
    ...(drawings && { drawings }),
    // Chat apps leave the hyphens at the end of a link out of it.
    candidates: candidates.join("-").replace(/-+$/, ""),
  };
}

/**
 * Null unless the parameters fit this game's puzzle.
 * @param {Game} game @param {Parameters} parameters @returns {{cellStates: number[], aids: string[]} | null}
 */
export function readPosition({ layout, givens }, parameters) {
  const board = parameters.board ?? givens.join("");
  const cellStates = parseGrid(board);
  const fits = (/** @type {number} */ digit, /** @type {number} */ cell) =>
    givens[cell] ? digit === givens[cell] : digit <= (layout.cells.includes(cell) ? layout.side : 0);
  if (!/^[\d.]{81}$/.test(board) || !cellStates.every(fits)) return null;

  for (const [name, style] of MARKS) {
    const texts = (parameters[name] ?? "").split("-");
    const isMarks = (/** @type {string} */ text) => [...text].every((sign) => layout.digits.includes(Number(sign)));
    if (texts.length > layout.cells.length || !texts.every(isMarks)) return null;
    texts.forEach((text, index) => {
      const cell = layout.cells[index];
      if (!givens[cell]) cellStates[cell] = withField(cellStates[cell], style, maskOf(parseGrid(text)));
    });
  }

  const drawings = parameters.drawings ? parameters.drawings.split("-") : [];
  const isOnBoard = (/** @type {string} */ aid) =>
    isDrawing(aid) && candidatesOf(aid).every(({ cell }) => layout.cells.includes(cell));
  if (drawings.length > MAX_DRAWINGS || !drawings.every(isOnBoard)) return null;
  const isFilled = layout.cells.every(
    (cell) => readField(cellStates[cell], "digit") || readField(cellStates[cell], "center"),
  );
  return { cellStates, aids: isFilled ? [...drawings, FILLED] : drawings };
}
