// Undo and redo. A move lists the bits that it changed in each cell, so the same XOR applies it and reverts it.

import { differingAids, slotOfAid } from "./aids.js";
import { differingBits } from "./cell-state.js";

/**
 * @typedef {object} Move
 * @property {number[]} changes Each is `changedBits * 81 + cell`.
 * @property {string[]} [aids] Those that it added or removed.
 * @property {number} clearedMs The time that a Reset of release 1.0.0 took off the clock. It is 0 for any other move.
 */

/** Past this many changed cells, the oldest moves are forgotten. It keeps a save under the server's limit. */
export const MAX_CHANGES = 1000;

/** @param {number[]} before @param {number[]} after */
export const changesBetween = (before, after) =>
  before.flatMap((state, cell) => (state === after[cell] ? [] : [(state ^ after[cell]) * 81 + cell]));

/** @param {Move} move */
export const cellsOf = (move) => move.changes.map((change) => change % 81);

/** Applying a move a second time reverts it. @param {number[]} cellStates @param {Move} move */
export function applyMove(cellStates, move) {
  const result = [...cellStates];
  for (const change of move.changes) result[change % 81] ^= Math.floor(change / 81);
  return result;
}

/** A second time reverts it. @param {Set<string>} aids @param {Move} move */
export const applyToAids = (aids, move) => new Set(differingAids(aids, new Set(move.aids)));

/** @param {number[]} changes @param {string[]} aids @returns {Move} */
export const moveOf = (changes, aids, clearedMs = 0) => ({ changes, clearedMs, ...(aids.length > 0 && { aids }) });

/** An aid counts as one changed cell for every ten characters. @param {Move} move */
const sizeOf = ({ changes, aids = [] }) => aids.reduce((sum, aid) => sum + Math.ceil(aid.length / 10), changes.length);

export class History {
  /** @param {Move[]} done Oldest first. @param {Move[]} undone The next to redo is last. */
  constructor(done = [], undone = []) {
    this.done = done;
    this.undone = undone;
  }

  get isEmpty() {
    return this.done.length + this.undone.length === 0;
  }

  /**
   * The history of a board that a merge has changed. Its moves no longer touch what the merge did.
   * @param {number[]} before @param {number[]} after @param {string[]} changedAids
   */
  without(before, after, changedAids = []) {
    const changedSlots = new Set(changedAids.map(slotOfAid));
    const isUntouched = (/** @type {string} */ aid) => !changedSlots.has(slotOfAid(aid));
    /** @param {number} change */
    const trimmed = (change) => {
      const cell = change % 81;
      const bits = Math.floor(change / 81) & ~differingBits(before[cell], after[cell]);
      return bits === 0 ? [] : [bits * 81 + cell];
    };
    /** @param {Move[]} moves */
    const trimAll = (moves) =>
      moves
        .map(({ changes, aids = [], clearedMs }) =>
          moveOf(changes.flatMap(trimmed), aids.filter(isUntouched), clearedMs),
        )
        .filter((move) => sizeOf(move) > 0);
    return new History(trimAll(this.done), trimAll(this.undone));
  }

  /** @param {Move} move */
  record(move) {
    this.undone = [];
    this.done.push(move);
    let size = this.done.reduce((sum, done) => sum + sizeOf(done), 0);
    while (size > MAX_CHANGES && this.done.length > 1) size -= sizeOf(this.done.splice(0, 1)[0]);
  }

  back() {
    const move = this.done.pop();
    if (move) this.undone.push(move);
    return move;
  }

  forward() {
    const move = this.undone.pop();
    if (move) this.done.push(move);
    return move;
  }

  toString() {
    const list = (/** @type {Move[]} */ moves) =>
      moves.map((move) => [move.clearedMs, ...move.changes, ...(move.aids ?? [])]);
    return this.isEmpty ? "" : JSON.stringify([list(this.done), list(this.undone)]);
  }

  /** A damaged history is read as empty, so that the game still opens. @param {string} text */
  static parse(text) {
    /** @param {[number, ...(number | string)[]][]} lists */
    const moves = (lists) =>
      lists.map(([clearedMs, ...rest]) => {
        const changes = rest.filter((item) => typeof item === "number");
        const aids = rest.filter((item) => typeof item === "string");
        return moveOf(changes, aids, clearedMs);
      });
    try {
      const [done, undone] = JSON.parse(text);
      return new History(moves(done), moves(undone));
    } catch {
      return new History();
    }
  }
}
