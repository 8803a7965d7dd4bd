// A position in a list of steps that the server has computed in full.

/** @typedef {"ready" | "playing" | "paused" | "finished"} State */

/**
 * A step in words.
 * @typedef {object} Entry
 * @property {string} kind The class that gives it its color and symbol.
 * @property {string} name
 * @property {string} text
 * @property {boolean} [folds] Whether a run of such entries folds up in the log.
 * @property {string | null} [lesson]
 */

export class Replayer {
  /** How many steps have been taken. */
  position = 0;
  stepsPerSecond = 1;
  #playing = false;
  /** The part of a step that has built up since the last whole one. */
  #partialStep = 0;

  /** @param {number} length */
  constructor(length) {
    this.length = length;
  }

  /** @returns {State} */
  get state() {
    if (this.position === this.length) return "finished";
    if (this.#playing) return "playing";
    return this.position === 0 ? "ready" : "paused";
  }

  /** Takes a step at once, so that the button is seen to work. */
  play() {
    this.seek(this.position + 1);
    this.#playing = true;
  }

  pause() {
    this.#playing = false;
  }

  /** Jumps to the position and pauses. @param {number} position */
  seek(position) {
    this.position = Math.min(this.length, Math.max(0, position));
    this.#playing = false;
    this.#partialStep = 0;
  }

  /** Lets time pass. Returns whether the position changed. @param {number} ms */
  advance(ms) {
    if (this.state !== "playing") return false;
    this.#partialStep += (ms / 1000) * this.stepsPerSecond;
    const steps = Math.floor(this.#partialStep);
    this.#partialStep -= steps;
    this.position = Math.min(this.length, this.position + steps);
    return steps > 0;
  }
}
