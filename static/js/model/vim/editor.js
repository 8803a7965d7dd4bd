// The two modes of Vim Sudoku, and what each key does in them.

import { CommandReader, MOTIONS } from "./motions.js";

export class Editor {
  cursor = 0;
  /** @type {"normal" | "edit"} */
  mode = "normal";
  /** What `.` repeats: the digit last written, or 0 after a deletion. @type {number | null} */
  lastChange = null;
  reader = new CommandReader();

  /** @param {import("../game.js").Game} game */
  constructor(game) {
    this.game = game;
  }

  /** Returns why the key was refused, or null if it was taken. @param {string} key @returns {string | null} */
  press(key) {
    if (this.mode === "edit") return this.#edit(key);
    const command = this.reader.read(key);
    return command && this.#run(command.name, command.count);
  }

  /** @param {string} key */
  #edit(key) {
    if (/^[1-9]$/.test(key)) return this.#change(Number(key));
    if (key === "Backspace" || key === "Delete") return this.#change(0);
    if (key !== "Escape" && key !== "Enter") return "Type 1 to 9 here, or Esc to leave edit mode.";
    this.mode = "normal";
    return null;
  }

  /** @param {string} name @param {number | null} count */
  #run(name, count) {
    const motion = MOTIONS.get(name);
    if (motion) return this.#move(name, motion(this.cursor, count, this.game.digits));
    const isBlank = !this.game.digits[this.cursor];
    switch (name) {
      case "i":
        return this.#enterEdit(isBlank ? null : "This cell has a digit. Press r to replace it.");
      case "r":
      case "c":
        return this.#enterEdit(isBlank ? "This cell is blank. Press i to fill it." : null);
      case "x":
      case "d":
        return this.#change(0);
      case ".":
        return this.lastChange === null ? "There is no change to repeat yet." : this.#change(this.lastChange);
      case "u":
        return this.#undoOrRedo(() => this.game.undo(), count, "Already at the oldest change.");
      case "Ctrl+R":
        return this.#undoOrRedo(() => this.game.redo(), count, "Already at the newest change.");
      case "Escape":
        return null;
      default:
        return `${name === " " ? "Space" : name} is not a command.`;
    }
  }

  /** @param {string} name @param {number} to */
  #move(name, to) {
    const stuck = to === this.cursor;
    this.cursor = to;
    if (stuck && /^[wb]$/.test(name)) return "There is no other blank.";
    return stuck && /^([hjkl]$|Arrow)/.test(name) ? "That is the edge of the grid." : null;
  }

  #refusalIfGiven() {
    return this.game.givens[this.cursor] ? "This digit is a given, and givens are locked." : null;
  }

  /** @param {string | null} otherRefusal */
  #enterEdit(otherRefusal) {
    const refusal = this.#refusalIfGiven() ?? otherRefusal;
    if (!refusal) this.mode = "edit";
    return refusal;
  }

  /** @param {number} digit 0 deletes. */
  #change(digit) {
    const refusal = this.#refusalIfGiven();
    if (refusal) return refusal;
    if (digit) this.game.place(this.cursor, digit);
    else if (!this.game.erase([this.cursor])) return "There is nothing to delete here.";
    this.lastChange = digit;
    return null;
  }

  /** @param {() => number[]} step @param {number | null} count @param {string} refusalAtEnd */
  #undoOrRedo(step, count, refusalAtEnd) {
    const changed = Array.from({ length: count ?? 1 }, step).flat();
    this.cursor = changed.at(-1) ?? this.cursor;
    return changed.length > 0 ? null : refusalAtEnd;
  }
}
