// A grid that is being typed in, with a cursor, undo and redo. It has two layers: the printed digits, and those that
// the visitor has written in on paper.

import { gridText } from "./progress.js";
import { CELLS, withDigit } from "./rules.js";

/** @typedef {"printed" | "own"} Layer */
/**
 * @typedef {object} State
 * @property {number[]} printed
 * @property {number[]} own Blank wherever a digit is printed.
 * @property {Layer} layer The one that is being typed.
 * @property {number} cursor
 * @property {number[]} typedCells Those typed into since the cursor was last put somewhere. Backspace retraces them.
 */
/** @typedef {{before: State, after: State}} Edit */

const BLANKS = CELLS.map(() => 0);

export class GridEditor {
  /** @type {State} */
  #state;
  /** @type {Edit[]} */
  #done = [];
  /** @type {Edit[]} */
  #undone = [];

  /** @param {number[]} printed @param {number[]} [own] @param {Layer} [layer] */
  constructor(printed, own = BLANKS, layer = "printed") {
    this.#state = { printed, own: uncovered(own, printed), layer, cursor: 0, typedCells: [] };
  }

  get printed() {
    return this.#state.printed;
  }

  /** Both layers together. */
  get digits() {
    return this.printed.map((digit, cell) => digit || this.#state.own[cell]);
  }

  get puzzle() {
    return gridText(this.printed);
  }

  get board() {
    return gridText(this.digits);
  }

  get layer() {
    return this.#state.layer;
  }

  get cursor() {
    return this.#state.cursor;
  }

  get canUndo() {
    return this.#done.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** @param {number} cursor */
  select(cursor) {
    this.#state = { ...this.#state, cursor, typedCells: [] };
  }

  /** A layer that is still empty is typed from the top. @param {Layer} layer */
  switchTo(layer) {
    if (layer === this.layer) return;
    this.#state = { ...this.#state, layer };
    this.select(this.#state[layer].some(Boolean) ? this.cursor : 0);
  }

  /** The cursor moves on, so that a puzzle can be typed straight through. @param {number} digit 0 for a blank. */
  type(digit) {
    const { cursor, typedCells } = this.#state;
    this.#edit({
      ...this.#withDigit(cursor, digit),
      cursor: Math.min(CELLS.length - 1, cursor + 1),
      typedCells: [...typedCells.filter((cell) => cell !== cursor), cursor],
    });
  }

  erase() {
    this.#edit({ ...this.#withDigit(this.cursor, 0), typedCells: [] });
  }

  /** Erases the cell last typed into. With none, it erases the cursor's cell or, if that is blank, the one before it. */
  backspace() {
    const { cursor, typedCells } = this.#state;
    const cell = typedCells.at(-1) ?? (this.digits[cursor] ? cursor : Math.max(0, cursor - 1));
    this.#edit({ ...this.#withDigit(cell, 0), cursor: cell, typedCells: typedCells.slice(0, -1) });
  }

  /** @param {number[]} printed @param {number} cursor */
  replacePrinted(printed, cursor) {
    this.#edit({ printed, cursor, typedCells: [] });
  }

  /** Clears the visitor's own digits while those are being typed, and otherwise everything. */
  clear() {
    this.#edit({ printed: this.layer === "own" ? this.printed : BLANKS, own: BLANKS, cursor: 0, typedCells: [] });
  }

  /** The cursor and the layer go back too, so that typing goes on from there. */
  undo() {
    const edit = this.#done.pop();
    if (!edit) return;
    this.#undone.push(edit);
    this.#state = edit.before;
  }

  redo() {
    const edit = this.#undone.pop();
    if (!edit) return;
    this.#done.push(edit);
    this.#state = edit.after;
  }

  /** @param {number} cell @param {number} digit */
  #withDigit(cell, digit) {
    return { [this.layer]: withDigit(this.#state[this.layer], cell, digit) };
  }

  /** A typed blank that only moves the cursor is an edit too, so that Undo takes back one key. @param {Partial<State>} changes */
  #edit(changes) {
    const before = this.#state;
    const changed = { ...before, ...changes };
    const after = { ...changed, own: uncovered(changed.own, changed.printed) };
    this.#state = after;
    if (visiblePart(after) === visiblePart(before)) return;
    this.#done.push({ before, after });
    this.#undone = [];
  }
}

/** @param {number[]} own @param {number[]} printed */
const uncovered = (own, printed) => own.map((digit, cell) => (printed[cell] ? 0 : digit));

/** @param {State} state */
const visiblePart = ({ printed, own, cursor }) => [printed, own, cursor].join();
