// Vim's motions on the normal board, where digits write. A count therefore starts with `g`, as in `g3j`.

import { CLASSIC } from "../layout.js";
import { colOf, rowOf } from "../rules.js";
import { CommandReader, MOTIONS, vimKey } from "./motions.js";

export class BoardMotions {
  #reader = new CommandReader();

  /**
   * Null for a key that keeps its usual meaning.
   * @param {import("../keys.js").KeyPress} press @param {number} cursor @param {number[]} digits
   * @returns {import("../keys.js").Action | null}
   */
  actionFor(press, cursor, digits, layout = CLASSIC) {
    const key = vimKey(press);
    const reader = this.#reader;
    if (key === null) return null;
    if (!reader.pending) {
      if (key === "x") return { type: "erase" };
      const startsMotion = key === "g" || MOTIONS.has(key);
      if (!startsMotion || key.startsWith("Arrow") || press.code.startsWith("Numpad")) return null;
    }
    if (reader.pending === "g" && /^[1-9]$/.test(key)) reader.pending = "";
    const command = reader.read(key);
    // The cells outside a small grid must not count as blanks.
    const filled = layout.spread(
      layout.cells.map((cell) => digits[cell]),
      1,
    );
    const to = (command && MOTIONS.get(command.name)?.(cursor, command.count, filled)) ?? cursor;
    return { type: "move", to: layout.nearestCell(rowOf(to), colOf(to)), extend: false };
  }
}
