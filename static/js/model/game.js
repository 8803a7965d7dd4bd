// One player's game of one puzzle. Every method that changes the board returns whether it did.

import { bit, digitsOf, maskOf, readField, withField, withoutMark } from "./cell-state.js";
import { History, applyMove, cellsOf, changesBetween } from "./history.js";
import { cellStatesOf, gridText, notesText, parseGrid, parseTried, triedText } from "./progress.js";
import { CELLS, DIGITS, PEERS, isSolved, sees } from "./rules.js";
import { Timer } from "./timer.js";

/** @typedef {{cell: number, digit: number}} Mark */

export class Game {
  history = new History();
  /** For each cell, the set of digits that were ever placed in it. */
  tried = CELLS.map(() => 0);
  hints = 0;
  /** Whether placing a digit removes it from the marks of the cells that see it. */
  removesPeerMarks = true;

  /** @param {string} puzzle */
  constructor(puzzle, timer = new Timer()) {
    this.givens = parseGrid(puzzle);
    /** What each cell holds, packed as cell-state.js describes. */
    this.cellStates = [...this.givens];
    this.timer = timer;
  }

  get digits() {
    return this.cellStates.map((state) => readField(state, "digit"));
  }

  get board() {
    return gridText(this.digits);
  }

  get puzzle() {
    return gridText(this.givens);
  }

  /** Once the game is won: the wrong digits that were ever placed, each counted once for its cell. */
  get mistakes() {
    return this.digits.flatMap((digit, cell) => digitsOf(this.tried[cell] & ~bit(digit))).length;
  }

  get won() {
    return isSolved(this.digits);
  }

  /** @param {number} cell @param {number} digit */
  place(cell, digit) {
    return this.#edit((cellStates) => this.#placeIn(cellStates, { cell, digit }));
  }

  /**
   * Adds the mark to the blank ones of these cells or, if they all have it, takes it away.
   * @param {number[]} cells @param {"center" | "corner"} style @param {number} digit
   */
  toggleMark(cells, style, digit) {
    const blanks = cells.filter((cell) => !readField(this.cellStates[cell], "digit"));
    const lacking = blanks.filter((cell) => !(readField(this.cellStates[cell], style) & bit(digit)));
    return this.#editEach(lacking.length > 0 ? lacking : blanks, (state) => state ^ withField(0, style, bit(digit)));
  }

  /** @param {number[]} cells @param {number} color 1 to 9 */
  toggleColor(cells, color) {
    const allHaveIt = cells.every((cell) => readField(this.cellStates[cell], "color") === color);
    return this.#editEach(cells, (state) => withField(state, "color", allHaveIt ? 0 : color));
  }

  /** Erases the digits of these cells; if they have none, their marks; failing that, their colors. @param {number[]} cells */
  erase(cells) {
    const editable = cells.filter((cell) => !this.givens[cell]);
    return (
      this.#editEach(editable, (state) => withField(state, "digit", 0)) ||
      this.#editEach(editable, (state) => withField(withField(state, "center", 0), "corner", 0)) ||
      this.clearColors(cells)
    );
  }

  /** @param {number[]} cells */
  clearColors(cells) {
    return this.#editEach(cells, (state) => withField(state, "color", 0));
  }

  /** Gives each blank the center marks of every digit that it does not see. */
  fillCandidates() {
    const digits = this.digits;
    const candidates = (/** @type {number} */ cell) => maskOf(DIGITS.filter((digit) => !sees(digits, cell, digit)));
    const blanks = CELLS.filter((cell) => !digits[cell]);
    return this.#editEach(blanks, (state, cell) => withField(state, "center", candidates(cell)));
  }

  /** Carries out a hint as one move. @param {{placements: Mark[], eliminations: Mark[]}} hint */
  apply({ placements, eliminations }) {
    return this.#edit((cellStates) => {
      for (const { cell, digit } of eliminations) cellStates[cell] = withoutMark(cellStates[cell], digit);
      for (const mark of placements) this.#placeIn(cellStates, mark);
    });
  }

  /** Clears the board and the clock. A game that was won starts afresh; in any other, this is a move to undo. */
  reset() {
    if (this.won) {
      this.load(new Game(this.puzzle).progress);
      return true;
    }
    const changed = this.moveTo(this.givens, this.timer.ms);
    this.timer.ms = 0;
    return changed;
  }

  /** Returns the cells that changed. */
  undo() {
    return this.#undoOrRedo(this.won ? undefined : this.history.back(), 1);
  }

  /** Returns the cells that changed. */
  redo() {
    return this.#undoOrRedo(this.won ? undefined : this.history.forward(), -1);
  }

  /** Goes back to the last position that has none of these digits. @param {Mark[]} wrong */
  rewind(wrong) {
    const stillPlaced = () => wrong.filter(({ cell, digit }) => readField(this.cellStates[cell], "digit") === digit);
    if (stillPlaced().length === 0) return false;
    while (stillPlaced().length > 0) {
      if (this.undo().length === 0) break;
    }
    // Any that remain were placed before the oldest move in the history, so they are erased.
    const left = stillPlaced().map(({ cell }) => cell);
    this.#editEach(left, (state) => withField(state, "digit", 0));
    return true;
  }

  /** Replaces the state of every cell, as one move. @param {number[]} cellStates */
  moveTo(cellStates, clearedMs = 0) {
    const changes = changesBetween(this.cellStates, cellStates);
    if (changes.length === 0) return false;
    this.history.record({ changes, clearedMs });
    this.cellStates = [...cellStates];
    return true;
  }

  /** @returns {import("./progress.js").Progress} */
  get progress() {
    return {
      board: this.board,
      notes: notesText(this.cellStates),
      history: this.history.toString(),
      tried: triedText(this.tried),
      elapsed_ms: this.timer.ms,
      hints: this.hints,
    };
  }

  /** @param {import("./progress.js").Progress} progress */
  load(progress) {
    this.cellStates = cellStatesOf(progress);
    this.history = History.parse(progress.history);
    this.tried = parseTried(progress.tried);
    this.timer.ms = progress.elapsed_ms;
    this.hints = progress.hints;
  }

  /** @param {number[]} cellStates @param {Mark} mark */
  #placeIn(cellStates, { cell, digit }) {
    if (this.givens[cell]) return;
    cellStates[cell] = withField(cellStates[cell], "digit", digit);
    this.tried[cell] |= bit(digit);
    // A digit that clashes is probably a typo, so its peers keep their marks.
    if (this.removesPeerMarks && !sees(this.digits, cell, digit)) {
      for (const peer of PEERS[cell]) cellStates[peer] = withoutMark(cellStates[peer], digit);
    }
  }

  /** @param {(cellStates: number[]) => void} change */
  #edit(change) {
    if (this.won) return false;
    const cellStates = [...this.cellStates];
    change(cellStates);
    return this.moveTo(cellStates);
  }

  /** @param {number[]} cells @param {(state: number, cell: number) => number} change */
  #editEach(cells, change) {
    return this.#edit((cellStates) => {
      for (const cell of cells) cellStates[cell] = change(cellStates[cell], cell);
    });
  }

  /** @param {import("./history.js").Move | undefined} move @param {1 | -1} clockDirection */
  #undoOrRedo(move, clockDirection) {
    if (!move) return [];
    this.cellStates = applyMove(this.cellStates, move);
    this.timer.ms += clockDirection * move.clearedMs;
    return cellsOf(move);
  }
}
