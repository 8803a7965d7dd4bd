// A grid that is being typed in, with a cursor and undo. Every method that edits returns whether the grid changed.

import { gridText } from "./progress.js";
import { CELLS, withDigit } from "./rules.js";

export class GridEditor {
  cursor = 0;
  /** Earlier grids, oldest first. @type {number[][]} */
  #history = [];

  /** @param {number[]} digits */
  constructor(digits) {
    this.digits = digits;
  }

  get grid() {
    return gridText(this.digits);
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  /** The cursor moves on, so that a printed puzzle can be typed straight through. @param {number} digit 0 for a blank. */
  type(digit) {
    const cell = this.cursor;
    this.cursor = Math.min(CELLS.length - 1, cell + 1);
    return this.#replace(withDigit(this.digits, cell, digit));
  }

  /** Leaves the cursor on the cell. @param {number} cell @param {number} digit 0 for a blank. */
  set(cell, digit) {
    this.cursor = cell;
    return this.#replace(withDigit(this.digits, cell, digit));
  }

  /** Erases the cursor's cell or, if that is blank, the one before it. */
  backspace() {
    const cell = this.digits[this.cursor] ? this.cursor : Math.max(0, this.cursor - 1);
    return this.set(cell, 0);
  }

  clear() {
    this.cursor = 0;
    return this.#replace(CELLS.map(() => 0));
  }

  undo() {
    const previous = this.#history.pop();
    if (previous) this.digits = previous;
    return previous !== undefined;
  }

  /** @param {number[]} digits */
  #replace(digits) {
    if (gridText(digits) === this.grid) return false;
    this.#history.push(this.digits);
    this.digits = digits;
    return true;
  }
}
