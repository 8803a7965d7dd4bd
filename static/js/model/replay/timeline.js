// The board after any number of steps, without replaying tens of thousands of them for each jump.

import { bit, maskOf } from "../cell-state.js";
import { parseGrid } from "../progress.js";
import { CELLS, withDigit } from "../rules.js";
import { cellOf } from "../steps.js";

const CHECKPOINT_EVERY = 128;

/** @template State, Step */
export class Timeline {
  /** @param {State} start @param {Step[]} steps @param {(state: State, step: Step) => State} after Must not change its state. */
  constructor(start, steps, after) {
    this.steps = steps;
    this.after = after;
    this.checkpoints = [start];
  }

  /** @param {number} position @returns {State} */
  at(position) {
    const nearest = Math.floor(position / CHECKPOINT_EVERY);
    for (let last = this.checkpoints.length - 1; last < nearest; last += 1) {
      this.checkpoints.push(this.#replayFrom(last, (last + 1) * CHECKPOINT_EVERY));
    }
    return this.#replayFrom(nearest, position);
  }

  /** @param {number} checkpoint @param {number} position */
  #replayFrom(checkpoint, position) {
    return this.steps.slice(checkpoint * CHECKPOINT_EVERY, position).reduce(this.after, this.checkpoints[checkpoint]);
  }
}

/**
 * @typedef {object} SolveState
 * @property {number[]} digits
 * @property {string[]} placedBy Each cell's technique, or "".
 * @property {number[]} eliminated Masks. Only the expert solver eliminates, and it never backtracks.
 */

/** @param {number[]} digits @param {import("../steps.js").Mark[]} ruledOut By the player's marks. @returns {SolveState} */
export function solveStart(digits, ruledOut = []) {
  const eliminated = CELLS.map(() => 0);
  for (const mark of ruledOut) eliminated[cellOf(mark)] |= bit(mark.digit);
  return { digits, placedBy: CELLS.map(() => ""), eliminated };
}

/** @param {SolveState} state @param {import("../steps.js").Step} step @returns {SolveState} */
export function afterStep(state, { technique, placements = [], eliminations = [], clears = [] }) {
  const digits = [...state.digits];
  const placedBy = [...state.placedBy];
  const eliminated = [...state.eliminated];
  for (const mark of eliminations) eliminated[cellOf(mark)] |= bit(mark.digit);
  for (const mark of placements) {
    digits[cellOf(mark)] = mark.digit;
    placedBy[cellOf(mark)] = technique;
  }
  for (const place of clears) {
    digits[cellOf(place)] = 0;
    placedBy[cellOf(place)] = "";
  }
  return { digits, placedBy, eliminated };
}

/** @param {import("../layout.js").Layout} layout @param {SolveState} state @param {number} cell */
export const candidatesAt = (layout, { digits, eliminated }, cell) =>
  maskOf(layout.candidates(digits, cell)) & ~eliminated[cell];

/**
 * @typedef {object} EventDetails
 * @property {"fill" | "dig"} phase
 * @property {string} action
 * @property {string} text
 * @property {number} [depth]
 * @property {string} [options]
 * @property {import("../steps.js").Place} [failed]
 * @property {string} [grid]
 * @property {string} [second_solution]
 * @property {boolean} [eases]
 * @property {string} [cages] All of them, after the event.
 * @property {import("../steps.js").Place[]} [cells] Those whose cages change.
 */
/** @typedef {import("../steps.js").Mark & EventDetails} GeneratorEvent */

/** @param {number[]} digits @param {GeneratorEvent} event */
export function afterEvent(digits, event) {
  if (event.cages) return digits;
  if (event.grid) return parseGrid(event.grid);
  return withDigit(digits, cellOf(event), ["place", "restore"].includes(event.action) ? event.digit : 0);
}
