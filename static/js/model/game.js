// One player's game of one puzzle. Every method that changes the board returns whether it did.

import { History, cellsOf, changesBetween, flipped } from "./history.js";
import { gridText, notesText, parseGrid, parseTried, squaresOf, triedText } from "./progress.js";
import { CELLS, DIGITS, PEERS, isSolved, sees } from "./rules.js";
import { bit, digitsOf, maskOf, read, unmark, write } from "./square.js";
import { Timer } from "./timer.js";

/** @typedef {{cell: number, digit: number}} Mark */

export class Game {
  history = new History();
  /** For each cell, the set of digits that were ever placed in it. */
  tried = CELLS.map(() => 0);
  hints = 0;
  /** Whether placing a digit removes it from the marks of the cells that see it. */
  tidiesMarks = true;

  /** @param {string} puzzle */
  constructor(puzzle, timer = new Timer()) {
    this.givens = parseGrid(puzzle);
    /** What each cell holds, packed as square.js describes. */
    this.squares = [...this.givens];
    this.timer = timer;
  }

  get digits() {
    return this.squares.map((square) => read(square, "digit"));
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
    return this.#edit((squares) => this.#put(squares, { cell, digit }));
  }

  /**
   * Adds the mark to the blank ones of these cells or, if they all have it, takes it away.
   * @param {number[]} cells @param {"center" | "corner"} style @param {number} digit
   */
  toggleMark(cells, style, digit) {
    const blanks = cells.filter((cell) => !read(this.squares[cell], "digit"));
    const lacking = blanks.filter((cell) => !(read(this.squares[cell], style) & bit(digit)));
    return this.#editEach(lacking.length > 0 ? lacking : blanks, (square) => square ^ write(0, style, bit(digit)));
  }

  /** @param {number[]} cells @param {number} color 1 to 9 */
  toggleColor(cells, color) {
    const allHaveIt = cells.every((cell) => read(this.squares[cell], "color") === color);
    return this.#editEach(cells, (square) => write(square, "color", allHaveIt ? 0 : color));
  }

  /** Takes off the top layer that these cells have: digits, else marks, else colors. @param {number[]} cells */
  erase(cells) {
    const own = cells.filter((cell) => !this.givens[cell]);
    return (
      this.#editEach(own, (square) => write(square, "digit", 0)) ||
      this.#editEach(own, (square) => write(write(square, "center", 0), "corner", 0)) ||
      this.clearColors(cells)
    );
  }

  /** @param {number[]} cells */
  clearColors(cells) {
    return this.#editEach(cells, (square) => write(square, "color", 0));
  }

  /** Gives each blank the center marks of every digit that it does not see. */
  fillCandidates() {
    const digits = this.digits;
    const candidates = (/** @type {number} */ cell) => maskOf(DIGITS.filter((digit) => !sees(digits, cell, digit)));
    const blanks = CELLS.filter((cell) => !digits[cell]);
    return this.#editEach(blanks, (square, cell) => write(square, "center", candidates(cell)));
  }

  /** Carries out a hint as one move. @param {{placements: Mark[], eliminations: Mark[]}} hint */
  apply({ placements, eliminations }) {
    return this.#edit((squares) => {
      for (const { cell, digit } of eliminations) squares[cell] = unmark(squares[cell], digit);
      for (const mark of placements) this.#put(squares, mark);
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
    return this.#replay(this.won ? undefined : this.history.back(), 1);
  }

  /** Returns the cells that changed. */
  redo() {
    return this.#replay(this.won ? undefined : this.history.forward(), -1);
  }

  /** Goes back to the last position that has none of these digits. @param {Mark[]} wrong */
  rewind(wrong) {
    const standing = () => wrong.filter(({ cell, digit }) => read(this.squares[cell], "digit") === digit);
    if (standing().length === 0) return false;
    while (standing().length > 0 && this.undo().length > 0);
    // What is left was placed before the history begins.
    const left = standing().map(({ cell }) => cell);
    this.#editEach(left, (square) => write(square, "digit", 0));
    return true;
  }

  /** Makes the board these squares, as one move. @param {number[]} squares */
  moveTo(squares, clearedMs = 0) {
    const changes = changesBetween(this.squares, squares);
    if (changes.length === 0) return false;
    this.history.record({ changes, clearedMs });
    this.squares = [...squares];
    return true;
  }

  /** @returns {import("./progress.js").Progress} */
  get progress() {
    return {
      board: this.board,
      notes: notesText(this.squares),
      history: this.history.toString(),
      tried: triedText(this.tried),
      elapsed_ms: this.timer.ms,
      hints: this.hints,
    };
  }

  /** @param {import("./progress.js").Progress} progress */
  load(progress) {
    this.squares = squaresOf(progress);
    this.history = History.parse(progress.history);
    this.tried = parseTried(progress.tried);
    this.timer.ms = progress.elapsed_ms;
    this.hints = progress.hints;
  }

  /** @param {number[]} squares @param {Mark} mark */
  #put(squares, { cell, digit }) {
    if (this.givens[cell]) return;
    squares[cell] = write(squares[cell], "digit", digit);
    this.tried[cell] |= bit(digit);
    // A digit that clashes is a slip, and a slip must not cost the neighbors their marks.
    if (this.tidiesMarks && !sees(this.digits, cell, digit)) {
      for (const peer of PEERS[cell]) squares[peer] = unmark(squares[peer], digit);
    }
  }

  /** @param {(squares: number[]) => void} change */
  #edit(change) {
    if (this.won) return false;
    const squares = [...this.squares];
    change(squares);
    return this.moveTo(squares);
  }

  /** @param {number[]} cells @param {(square: number, cell: number) => number} change */
  #editEach(cells, change) {
    return this.#edit((squares) => cells.forEach((cell) => (squares[cell] = change(squares[cell], cell))));
  }

  /** @param {import("./history.js").Move | undefined} move @param {1 | -1} clockDirection */
  #replay(move, clockDirection) {
    if (!move) return [];
    this.squares = flipped(this.squares, move);
    this.timer.ms += clockDirection * move.clearedMs;
    return cellsOf(move);
  }
}
