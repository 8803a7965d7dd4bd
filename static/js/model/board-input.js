// The player's input state: the selected cells, the writing mode and the held digit.
// It supports both orders of entry: cell then digit, and digit then cell.

import { eraseDrawings, setFilters } from "./aid-moves.js";
import { Pen } from "./pen.js";

/** @typedef {import("./cell-state.js").Field | "draw"} Mode */

/** The eraser is held and used like a tenth digit. */
export const ERASER = 0;

/** @type {Mode[]} */
const MODES = ["digit", "center", "corner", "color"];

export class BoardInput {
  cursor = 0;
  /** @type {number[]} */
  selected = [];
  /** The digit that the next cells to be tapped receive. @type {number | null} */
  heldDigit = null;
  /** Whether the next digit chooses the filter, and writes nothing. */
  picksFilter = false;
  /** @type {Mode} */
  #mode = "digit";
  /** @type {Mode} */
  #lastMarkMode = "center";

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.game = game;
    this.pen = new Pen(game);
  }

  get mode() {
    return this.#mode;
  }

  set mode(mode) {
    this.#mode = mode;
    this.picksFilter = false;
    if (mode !== "draw") this.pen.lift();
    if (mode === "center" || mode === "corner") this.#lastMarkMode = mode;
  }

  /** The digit to highlight across the board, or 0. */
  get highlightedDigit() {
    if (this.heldDigit && this.mode !== "color") return this.heldDigit;
    return this.selected.length === 1 ? this.game.digits[this.selected[0]] : 0;
  }

  toggleMarks() {
    this.mode = this.mode === "digit" || this.mode === "draw" ? this.#lastMarkMode : "digit";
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
    this.selected = [...this.game.layout.cells];
  }

  deselect() {
    this.selected = [];
    this.heldDigit = null;
    this.picksFilter = false;
    this.pen.lift();
  }

  /** A tap on a cell. Returns whether the game changed. @param {number} cell @param {number} [aimedAt] The mark under a mouse. */
  tapCell(cell, aimedAt) {
    this.select(cell);
    const digit = this.heldDigit ?? (this.mode === "draw" ? aimedAt : undefined);
    return digit !== undefined && this.#write(digit, this.mode, true);
  }

  /** A long press on the palette: a mark in place of a digit, or the reverse. @param {number} digit */
  pressKeyLong(digit) {
    const isWriting = !this.picksFilter && this.heldDigit === null && this.#isWritable;
    if (!isWriting || this.mode === "color" || this.mode === "draw") return this.tapKey(digit);
    return this.#write(digit, this.mode === "digit" ? this.#lastMarkMode : "digit", true);
  }

  /** A tap on the palette: it writes into the selection or, if no selected cell can take it, holds the digit. @param {number} digit */
  tapKey(digit) {
    if (this.picksFilter) return this.#pickFilter(digit);
    if (this.heldDigit === null && this.#isWritable) return this.#write(digit, this.mode, true);
    this.heldDigit = this.heldDigit === digit ? null : digit;
    this.selected = [];
    return false;
  }

  /** A key on the keyboard, which always writes. @param {number} digit */
  type(digit, mode = this.mode) {
    if (this.picksFilter) return this.#pickFilter(digit);
    this.heldDigit = null;
    if (this.selected.length === 0) this.select(this.cursor);
    return this.#write(digit, mode, false);
  }

  get #isWritable() {
    return this.selected.some((cell) => this.mode === "color" || !this.game.givens[cell]);
  }

  /** @param {number} digit */
  #pickFilter(digit) {
    this.picksFilter = false;
    return setFilters(this.game, { digit });
  }

  /** @param {number} digit @param {Mode} mode @param {boolean} repeatErases */
  #write(digit, mode, repeatErases) {
    const { game, selected } = this;
    if (digit > game.layout.side) return false;
    if (mode === "draw") return digit === ERASER ? eraseDrawings(game, selected) : this.pen.draw(selected, digit);
    if (digit === ERASER) return mode === "color" ? game.clearColors(selected) : game.erase(selected);
    if (mode === "color") return game.toggleColor(selected, digit);
    if (mode !== "digit") return game.toggleMark(selected, mode, digit);
    // With several cells selected, a digit is written as a mark.
    if (selected.length > 1) return game.toggleMark(selected, "center", digit);
    const [cell] = selected;
    const isRepeat = !game.givens[cell] && game.digits[cell] === digit;
    // Small grids are for young children, who often tap twice.
    const erases = repeatErases && isRepeat && game.layout.side === 9;
    return erases ? game.erase(selected) : game.place(cell, digit);
  }
}
