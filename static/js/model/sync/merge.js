// Merges two copies of a game that were changed separately: in two tabs, on two devices, or offline.

import { digitsConflict, mergeCellStates } from "../cell-state.js";
import { changesBetween } from "../history.js";
import { cellStatesOf, parseGrid, parseTried } from "../progress.js";
import { CELLS, isSolved } from "../rules.js";

/** @typedef {import("../game.js").Game} Game */
/** @typedef {import("../progress.js").Progress} Progress */
/** @typedef {Pick<Progress, "board" | "notes" | "elapsed_ms">} Base What both copies started from. */

/** @param {number[]} one @param {number[]} other */
const same = (one, other) => changesBetween(one, other).length === 0;

/**
 * The cells in which the two copies wrote different digits. Only the player can resolve those.
 * @param {Game} game @param {Base} base @param {Progress} other
 */
export function conflicts(game, base, other) {
  const [before, theirs] = [cellStatesOf(base), cellStatesOf(other)];
  return CELLS.filter((cell) => digitsConflict(before[cell], game.cellStates[cell], theirs[cell]));
}

/**
 * Brings what `other` did since `base` into the game, and returns whether the board changed.
 * @param {Game} game @param {Base} base @param {Progress} other @param {"mine" | "theirs"} winner Which copy wins in the conflicting cells.
 */
export function merge(game, base, other, winner) {
  const [before, mine, theirs] = [cellStatesOf(base), game.cellStates, cellStatesOf(other)];
  const elapsed = mergedTime(game, base, other);
  if (same(before, mine) && !same(before, theirs)) {
    game.load(other);
  } else {
    const [preferred, rest] = winner === "mine" ? [mine, theirs] : [theirs, mine];
    game.moveTo(CELLS.map((cell) => mergeCellStates(before[cell], preferred[cell], rest[cell])));
    if (!wasPlayedAgain(base, game)) {
      game.tried = parseTried(other.tried).map((mask, cell) => mask | game.tried[cell]);
      game.hints = Math.max(game.hints, other.hints);
    }
  }
  game.timer.ms = elapsed;
  return !same(mine, game.cellStates);
}

/** @param {Base} base @param {Game} game */
const wasPlayedAgain = (base, game) => isSolved(parseGrid(base.board)) && !game.won;

/** @param {Game} game @param {Base} base @param {Progress} other */
function mergedTime(game, base, other) {
  const [mine, theirs] = [game.timer.ms, other.elapsed_ms];
  const wasReset = Math.min(mine, theirs) < base.elapsed_ms;
  if (wasReset) return Math.min(mine, theirs);
  if (other.board !== base.board && isSolved(parseGrid(other.board))) return theirs;
  return game.won ? mine : Math.max(mine, theirs);
}
