// Drawing on candidates: which pen the player holds, and the link that they have begun.

import { t } from "../text.js";
import { hasCandidate, toggleDrawings } from "./aid-moves.js";
import { MAX_DRAWINGS, colorAid, linkAid } from "./aids.js";
import { cellName } from "./steps.js";

/** @typedef {import("./aids.js").Candidate} Candidate */
/** @typedef {"A" | "B" | "C" | "D" | "strong" | "weak"} Ink */

const COLORS = "ABCD";

/** @param {Candidate} candidate */
const nameOf = ({ cell, digit }) => t("pen-candidate", { digit, cell: cellName(cell) });

export class Pen {
  /** What the last stroke did, or why it did nothing. */
  report = "";
  /** @type {Candidate | null} */
  #start = null;
  /** @type {Ink} */
  #ink = "A";

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.game = game;
  }

  get ink() {
    return this.#ink;
  }

  /** A link that is begun stays so, because its kind may be chosen between its ends. */
  set ink(ink) {
    this.#ink = ink;
    this.report = "";
    if (!this.drawsLinks) this.#start = null;
  }

  get drawsLinks() {
    return !COLORS.includes(this.#ink);
  }

  /** The first end of the link being drawn, unless its mark has gone since. */
  get start() {
    return this.#start && hasCandidate(this.game, this.#start) ? this.#start : null;
  }

  lift() {
    this.#start = null;
    this.report = "";
  }

  /** Returns whether the game changed. @param {number[]} cells @param {number} digit */
  draw(cells, digit) {
    const candidates = cells.map((cell) => ({ cell, digit })).filter((mark) => hasCandidate(this.game, mark));
    if (candidates.length === 0) return this.#say(t("pen-no-mark", { digit }), false);
    if (!this.drawsLinks) return this.#color(candidates);
    if (cells.length > 1) return this.#say(t("pen-one-cell"), false);
    return this.#link(candidates[0]);
  }

  /** @param {Candidate[]} candidates */
  #color(candidates) {
    const drawings = candidates.map((candidate) => colorAid(candidate, COLORS.indexOf(this.#ink) + 1));
    if (!toggleDrawings(this.game, drawings)) return this.#say(t("pen-full", { most: MAX_DRAWINGS }), false);
    const what = candidates.length === 1 ? nameOf(candidates[0]) : t("pen-candidates", { count: candidates.length });
    const isOn = this.game.aids.has(drawings[0]);
    return this.#say(isOn ? t("pen-colored", { ink: this.#ink, what }) : t("pen-uncolored", { what }), true);
  }

  /** @param {Candidate} to */
  #link(to) {
    const from = this.start;
    this.#start = from ? null : to;
    if (!from) return this.#say(t("pen-begun", { from: nameOf(to) }), false);
    if (from.cell === to.cell && from.digit === to.digit) return this.#say(t("pen-dropped"), false);
    const link = linkAid({ from, to, strong: this.#ink === "strong" });
    if (!toggleDrawings(this.game, [link])) return this.#say(t("pen-full", { most: MAX_DRAWINGS }), false);
    const ink = this.game.aids.has(link) ? this.#ink : "none";
    return this.#say(t("pen-linked", { ink, from: nameOf(from), to: nameOf(to) }), true);
  }

  /** @param {string} report @param {boolean} changed */
  #say(report, changed) {
    this.report = report;
    return changed;
  }
}
