// A position in a link: the player's digits, both styles of marks, colors, drawings and the checkpoint.

import { beforeGuess, hasCheckpoint } from "./aid-moves.js";
import { FILLED, MAX_DRAWINGS, candidatesOf, checkpointAid, differingAids, isDrawing, noteGuesses } from "./aids.js";
import { digitsOf, maskOf, readField, withField } from "./cell-state.js";
import { parseGrid } from "./progress.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {{cellStates: number[], aids: string[]}} Position */
/** @typedef {Record<string, string | null>} Parameters Null for one that the link lacks. */

/** The parameter for each style of mark. Each has the cells' marks between hyphens, as the solver's `candidates` has. */
const MARKS = /** @type {const} */ ([
  ["candidates", "center"],
  ["corners", "corner"],
]);
export const POSITION_PARAMETERS = ["board", "candidates", "corners", "colors", "drawings", "checkpoint"];

/** @param {Game} game @returns {Record<string, string>} */
export function positionParameters(game) {
  const { layout, cellStates, digits } = game;
  /** @param {"center" | "corner"} style */
  const marks = (style) => layout.cells.map((cell) => digitsOf(readField(cellStates[cell], style)).join(""));
  const [candidates, corners] = MARKS.map(([, style]) => marks(style));
  const colors = cellStates
    .map((state) => readField(state, "color"))
    .join("")
    .replace(/0+$/, "");
  const drawings = [...game.aids].filter(isDrawing).join("-");
  return {
    board: digits.join(""),
    ...(corners.some(Boolean) && { corners: corners.join("-") }),
    ...(colors && { colors }),
    ...(drawings && { drawings }),
    ...(hasCheckpoint(game) && { checkpoint: checkpointText(game) }),
    // Chat apps leave the hyphens at the end of a link out of it.
    candidates: candidates.join("-").replace(/-+$/, ""),
  };
}

/**
 * How the checkpoint differs from the position, between hyphens: a cell, a period and its state in base 36, or a drawing
 * that only one of the two has.
 * @param {Game} game
 */
function checkpointText(game) {
  const before = beforeGuess(game);
  const cells = before.cellStates.flatMap((state, cell) =>
    state === game.cellStates[cell] ? [] : [`${cell}.${state.toString(36)}`],
  );
  return [...cells, ...differingAids(new Set(before.aids), game.aids).filter(isDrawing)].join("-");
}

/** Null unless the parameters fit this game's puzzle. @param {Game} game @param {Parameters} parameters @returns {Position | null} */
export function readPosition(game, parameters) {
  const { layout, givens } = game;
  const board = parameters.board ?? givens.join("");
  // A small grid comes as its own cells, or in the frame of a 9×9.
  const cellStates = board.length === layout.cells.length ? layout.spread(parseGrid(board), 0) : parseGrid(board);
  const colors = parameters.colors ?? "";
  if (cellStates.length !== 81 || !/^[\d.]+$/.test(board) || !/^\d{0,81}$/.test(colors)) return null;
  parseGrid(colors).forEach((color, cell) => (cellStates[cell] = withField(cellStates[cell], "color", color)));

  for (const [name, style] of MARKS) {
    const texts = (parameters[name] ?? "").split("-");
    const isMarks = (/** @type {string} */ text) => [...text].every((sign) => layout.digits.includes(Number(sign)));
    if (texts.length > layout.cells.length || !texts.every(isMarks)) return null;
    texts.forEach((text, index) => {
      const cell = layout.cells[index];
      if (!givens[cell]) cellStates[cell] = withField(cellStates[cell], style, maskOf(parseGrid(text)));
    });
  }

  const drawings = itemsOf(parameters.drawings);
  const position = positionOf(game, cellStates, drawings);
  if (!position || typeof parameters.checkpoint !== "string") return position;

  const changes = itemsOf(parameters.checkpoint);
  const oldStates = [...cellStates];
  for (const change of changes.filter((change) => !isDrawing(change))) {
    const [, cell, state] = change.match(/^(\d\d?)\.([\da-z]{1,5})$/) ?? [];
    if (!layout.cells.includes(Number(cell))) return null;
    oldStates[Number(cell)] = parseInt(state, 36);
  }
  const before = positionOf(game, oldStates, differingAids(new Set(drawings), new Set(changes.filter(isDrawing))));
  if (!before) return null;
  const aids = new Set([...position.aids, checkpointAid(oldStates, new Set(before.aids))]);
  noteGuesses(aids, oldStates, cellStates);
  return { cellStates, aids: [...aids] };
}

/** @param {string | null} list */
const itemsOf = (list) => (list ? list.split("-") : []);

/** Null unless it fits the puzzle. @param {Game} game @param {number[]} cellStates @param {string[]} drawings @returns {Position | null} */
function positionOf({ layout, givens }, cellStates, drawings) {
  /** @param {number} state @param {number} cell */
  const fits = (state, cell) => {
    if (!layout.cells.includes(cell)) return state === 0;
    const [digit, marks] = [readField(state, "digit"), readField(state, "center") | readField(state, "corner")];
    const isOfPuzzle = givens[cell] ? digit === givens[cell] && marks === 0 : digit <= layout.side;
    return isOfPuzzle && marks <= maskOf(layout.digits) && readField(state, "color") <= 9;
  };
  const isOnBoard = (/** @type {string} */ aid) =>
    isDrawing(aid) && candidatesOf(aid).every(({ cell }) => layout.cells.includes(cell));
  if (!cellStates.every(fits) || drawings.length > MAX_DRAWINGS || !drawings.every(isOnBoard)) return null;
  const isFilled = layout.cells.every(
    (cell) => readField(cellStates[cell], "digit") || readField(cellStates[cell], "center"),
  );
  return { cellStates, aids: isFilled ? [...drawings, FILLED] : drawings };
}
