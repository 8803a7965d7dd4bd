// Vim's motions on the normal board, where digits write. A count therefore starts with `g`, as in `g3j`.

import { CommandReader, MOTIONS, vimKey } from "./motions.js";

export class BoardMotions {
  #reader = new CommandReader();

  /**
   * Null for a key that keeps its usual meaning.
   * @param {import("../keys.js").KeyPress} press @param {number} cursor @param {number[]} digits
   * @returns {import("../keys.js").Action | null}
   */
  actionFor(press, cursor, digits) {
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
    const to = command && MOTIONS.get(command.name)?.(cursor, command.count, digits);
    return { type: "move", to: to ?? cursor, extend: false };
  }
}
