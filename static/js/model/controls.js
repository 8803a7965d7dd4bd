// What the player has picked up: cells, a way of writing and perhaps a digit.
// Cell-then-digit and digit-then-cell both come from here.

import { CELLS } from "./rules.js";

/** @typedef {import("./square.js").Field} Mode */

/** The eraser is held and used like a tenth digit. */
export const ERASER = 0;

/** @type {Mode[]} */
const MODES = ["digit", "center", "corner", "color"];

export class Controls {
  cursor = 0;
  /** @type {number[]} */
  selected = [];
  /** The digit that the next cells to be tapped receive. @type {number | null} */
  held = null;
  /** @type {Mode} */
  #mode = "digit";
  /** @type {Mode} */
  #lastMarkMode = "center";

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.game = game;
  }

  get mode() {
    return this.#mode;
  }

  set mode(mode) {
    this.#mode = mode;
    if (mode === "center" || mode === "corner") this.#lastMarkMode = mode;
  }

  /** The digit to light up all over the board, or 0. */
  get litDigit() {
    if (this.held && this.mode !== "color") return this.held;
    return this.selected.length === 1 ? this.game.digits[this.selected[0]] : 0;
  }

  toggleMarks() {
    this.mode = this.mode === "digit" ? this.#lastMarkMode : "digit";
  }

  nextMode() {
    this.mode = MODES[(MODES.indexOf(this.mode) + 1) % MODES.length];
  }

  /** @param {number} cell */
  select(cell, extend = false) {
    this.cursor = cell;
    this.selected = extend ? [...new Set([...this.selected, cell])] : [cell];
  }

  /** @param {number} cell */
  toggle(cell) {
    const wasSelected = this.selected.includes(cell);
    this.select(cell, true);
    if (wasSelected) this.selected = this.selected.filter((other) => other !== cell);
  }

  selectAll() {
    this.selected = [...CELLS];
  }

  letGo() {
    this.selected = [];
    this.held = null;
  }

  /** A tap on a cell. Returns whether the game changed. @param {number} cell */
  tapCell(cell) {
    this.select(cell);
    return this.held !== null && this.#write(this.held, this.mode, true);
  }

  /** A tap on the palette: it writes into the selection or, with nowhere to write, is picked up. @param {number} digit */
  tapKey(digit) {
    const writable = this.selected.some((cell) => this.mode === "color" || !this.game.givens[cell]);
    if (this.held === null && writable) return this.#write(digit, this.mode, true);
    this.held = this.held === digit ? null : digit;
    this.selected = [];
    return false;
  }

  /** A key on the keyboard, which always writes. @param {number} digit */
  type(digit, mode = this.mode) {
    this.held = null;
    if (this.selected.length === 0) this.select(this.cursor);
    return this.#write(digit, mode, false);
  }

  /** @param {number} digit @param {Mode} mode @param {boolean} againErases */
  #write(digit, mode, againErases) {
    const { game, selected } = this;
    if (digit === ERASER) return mode === "color" ? game.clearColors(selected) : game.erase(selected);
    if (mode === "color") return game.toggleColor(selected, digit);
    if (mode !== "digit") return game.toggleMark(selected, mode, digit);
    // One digit in several cells can only be meant as a note.
    if (selected.length > 1) return game.toggleMark(selected, "center", digit);
    const [cell] = selected;
    return againErases && !game.givens[cell] && game.digits[cell] === digit
      ? game.erase(selected)
      : game.place(cell, digit);
  }
}
