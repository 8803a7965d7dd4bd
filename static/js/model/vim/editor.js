// The two modes of Vim Sudoku, and what each key does in them.

import { t } from "../../text.js";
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
    if (key !== "Escape" && key !== "Enter") return t("vim-refused-in-edit");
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
        return this.#enterEdit(isBlank ? null : t("vim-refused-filled"));
      case "r":
      case "c":
        return this.#enterEdit(isBlank ? t("vim-refused-blank") : null);
      case "x":
      case "d":
        return this.#change(0);
      case ".":
        return this.lastChange === null ? t("vim-refused-repeat") : this.#change(this.lastChange);
      case "u":
        return this.#undoOrRedo(() => this.game.undo(), count, t("vim-refused-undo"));
      case "Ctrl+R":
        return this.#undoOrRedo(() => this.game.redo(), count, t("vim-refused-redo"));
      case "Escape":
        return null;
      default:
        return name === " " ? t("vim-refused-space") : t("vim-refused-key", { name });
    }
  }

  /** @param {string} name @param {number} to */
  #move(name, to) {
    const stuck = to === this.cursor;
    this.cursor = to;
    if (stuck && /^[wb]$/.test(name)) return t("vim-refused-no-blank");
    return stuck && /^([hjkl]$|Arrow)/.test(name) ? t("vim-refused-edge") : null;
  }

  #refusalIfGiven() {
    return this.game.givens[this.cursor] ? t("vim-refused-given") : null;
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
    else if (!this.game.erase([this.cursor])) return t("vim-refused-delete");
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
