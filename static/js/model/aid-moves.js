// The moves that draw on a game, set its checkpoint and filter it. Each returns whether the game changed.

import * as aids from "./aids.js";
import { bit, readField } from "./cell-state.js";
import { CELLS } from "./rules.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {Game} game @param {import("./aids.js").Candidate} candidate */
export const hasCandidate = (game, { cell, digit }) => (game.marksOf(cell) & bit(digit)) !== 0;

/** A drawing whose candidate has gone is kept, and shows again if that comes back. @param {Game} game */
export const shownDrawings = (game) =>
  [...game.aids].filter((aid) => aids.isDrawing(aid) && aids.candidatesOf(aid).every((end) => hasCandidate(game, end)));

/** Adds the drawings or, if the game has them all, takes them away. @param {Game} game @param {string[]} drawings */
export function toggleDrawings(game, drawings) {
  const hasAll = drawings.every((drawing) => game.aids.has(drawing));
  const shown = new Set(shownDrawings(game));
  if (!hasAll && shown.size + drawings.length > aids.MAX_DRAWINGS) return false;
  return game.edit((_, current) => {
    const isCrowded = current.size + drawings.length > aids.MAX_DRAWINGS;
    if (isCrowded) aids.removeAids(current, (aid) => aids.isDrawing(aid) && !shown.has(aid));
    for (const drawing of drawings) {
      if (hasAll) current.delete(drawing);
      else aids.putAid(current, drawing);
    }
  });
}

/** @param {Game} game @param {number[]} cells */
export function eraseDrawings(game, cells = CELLS) {
  const isErased = (/** @type {string} */ aid) =>
    aids.isDrawing(aid) && aids.candidatesOf(aid).some(({ cell }) => cells.includes(cell));
  return game.edit((_, current) => aids.removeAids(current, isErased));
}

/** A game that is won has none. @param {Game} game */
export const checkpointOf = (game) => (game.won ? undefined : [...game.aids].find(aids.isCheckpoint));

/** @param {Game} game */
export const hasMovedSinceCheckpoint = (game) => checkpointOf(game) !== aids.checkpointAid(game.cellStates, game.aids);

/** The cells whose digits have come since the checkpoint. @param {Game} game */
export function tentativeCells(game) {
  const checkpoint = checkpointOf(game);
  if (!checkpoint) return [];
  const { cellStates } = aids.readCheckpoint(checkpoint);
  return game.digits.flatMap((digit, cell) => (digit && digit !== readField(cellStates[cell], "digit") ? [cell] : []));
}

/** @param {Game} game */
export const setCheckpoint = (game) =>
  game.edit((cellStates, current) => aids.putAid(current, aids.checkpointAid(cellStates, current)));

/** @param {Game} game */
export const keepSinceCheckpoint = (game) => game.edit((_, current) => aids.removeAids(current, aids.isCheckpoint));

/** The checkpoint goes too, so that what the guess has shown can be written for good. @param {Game} game */
export function returnToCheckpoint(game) {
  const checkpoint = checkpointOf(game);
  return checkpoint !== undefined && replacePosition(game, aids.readCheckpoint(checkpoint));
}

/** @param {Game} game @param {{cellStates: number[], aids: string[]}} position */
export function replacePosition(game, position) {
  return game.edit((cellStates, current) => {
    Object.assign(cellStates, position.cellStates);
    aids.removeAids(current, (aid) => !aids.isFilter(aid));
    for (const aid of position.aids) aids.putAid(current, aid);
  });
}

/** This is no move to undo. @param {Game} game @param {{digit?: number, pairs?: boolean}} change */
export function setFilters(game, change) {
  const { digit, pairs } = { ...aids.filtersIn(game.aids), ...change };
  const next = new Set([...game.aids].filter((aid) => !aids.isFilter(aid)));
  if (digit) next.add(aids.digitFilterAid(digit));
  if (pairs) next.add(aids.PAIR_FILTER);
  if (game.won || aids.differingAids(game.aids, next).length === 0) return false;
  game.aids = next;
  return true;
}
