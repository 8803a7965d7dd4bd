// Moves as data. A move lists what it flipped in each cell, so the same XOR makes it and takes it back.

/**
 * @typedef {object} Move
 * @property {number[]} changes Each is `flippedBits * 81 + cell`.
 * @property {number} clearedMs The time that the move took off the clock: Reset's, and 0 for any other.
 */

/** Past this many changed cells, the oldest moves are forgotten. It keeps a save under the server's limit. */
export const MAX_CHANGES = 1000;

/** @param {number[]} before @param {number[]} after */
export const changesBetween = (before, after) =>
  before.flatMap((square, cell) => (square === after[cell] ? [] : [(square ^ after[cell]) * 81 + cell]));

/** @param {Move} move */
export const cellsOf = (move) => move.changes.map((change) => change % 81);

/** @param {number[]} squares @param {Move} move */
export function flipped(squares, move) {
  const result = [...squares];
  for (const change of move.changes) result[change % 81] ^= Math.floor(change / 81);
  return result;
}

export class History {
  /** @param {Move[]} done Oldest first. @param {Move[]} undone The next to redo is last. */
  constructor(done = [], undone = []) {
    this.done = done;
    this.undone = undone;
  }

  /** @param {Move} move */
  record(move) {
    this.undone = [];
    this.done.push(move);
    let size = this.done.reduce((sum, { changes }) => sum + changes.length, 0);
    while (size > MAX_CHANGES) size -= this.done.shift()?.changes.length ?? 0;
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
    const list = (/** @type {Move[]} */ moves) => moves.map((move) => [move.clearedMs, ...move.changes]);
    return this.done.length + this.undone.length > 0 ? JSON.stringify([list(this.done), list(this.undone)]) : "";
  }

  /** A damaged history costs the undo steps, and never the game. @param {string} text */
  static parse(text) {
    const moves = (/** @type {number[][]} */ lists) => lists.map(([clearedMs, ...changes]) => ({ clearedMs, changes }));
    try {
      const [done, undone] = JSON.parse(text);
      return new History(moves(done), moves(undone));
    } catch {
      return new History();
    }
  }
}
