// Drawing on candidates: which pen the player holds, and the link that they have begun.

import { hasCandidate, toggleDrawings } from "./aid-moves.js";
import { MAX_DRAWINGS, colorAid, linkAid } from "./aids.js";
import { cellName } from "./steps.js";

/** @typedef {import("./aids.js").Candidate} Candidate */
/** @typedef {"A" | "B" | "C" | "D" | "strong" | "weak"} Ink */

const COLORS = "ABCD";
const TOO_MANY = `A board holds ${MAX_DRAWINGS} colors and links at most. Clear some first.`;

/** @param {Candidate} candidate */
const nameOf = ({ cell, digit }) => `${digit} in ${cellName(cell)}`;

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
    if (candidates.length === 0) return this.#say(`There is no mark ${digit} to draw on.`, false);
    if (!this.drawsLinks) return this.#color(candidates);
    if (cells.length > 1) return this.#say("Pick one cell for each end of a link.", false);
    return this.#link(candidates[0]);
  }

  /** @param {Candidate[]} candidates */
  #color(candidates) {
    const drawings = candidates.map((candidate) => colorAid(candidate, COLORS.indexOf(this.#ink) + 1));
    if (!toggleDrawings(this.game, drawings)) return this.#say(TOO_MANY, false);
    const what = candidates.length === 1 ? nameOf(candidates[0]) : `${candidates.length} candidates`;
    return this.#say(this.game.aids.has(drawings[0]) ? `Color ${this.#ink} on ${what}.` : `No color on ${what}.`, true);
  }

  /** @param {Candidate} to */
  #link(to) {
    const from = this.start;
    this.#start = from ? null : to;
    if (!from) return this.#say(`From ${nameOf(to)}. Now pick the other end.`, false);
    if (nameOf(from) === nameOf(to)) return this.#say("No link was drawn.", false);
    const link = linkAid({ from, to, strong: this.#ink === "strong" });
    if (!toggleDrawings(this.game, [link])) return this.#say(TOO_MANY, false);
    const ends = `${nameOf(from)} to ${nameOf(to)}`;
    return this.#say(this.game.aids.has(link) ? `A ${this.#ink} link from ${ends}.` : `No link from ${ends}.`, true);
  }

  /** @param {string} report @param {boolean} changed */
  #say(report, changed) {
    this.report = report;
    return changed;
  }
}
