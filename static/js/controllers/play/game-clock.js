// Runs a game's clock while its player can see the board, and in one tab at a time.

import { Covers } from "../../ui/play/covers.js";

export class GameClock {
  #covers = new Covers();
  /** What the clock said when the player last did something. */
  #touchedMs = 0;
  #root;
  #sync;

  /** @param {HTMLElement} root @param {import("../../model/sync/sync.js").Sync} sync */
  constructor(root, sync) {
    this.#root = root;
    this.#sync = sync;
  }

  /** Call it once the game is open. @param {() => void} onCoverChange */
  start(onCoverChange) {
    this.noteTouch();
    for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, () => this.noteTouch(), true);
    this.#covers.watch(onCoverChange);
  }

  noteTouch() {
    this.#touchedMs = this.#sync.game.timer.ms;
  }

  get isBoardSeen() {
    return !document.hidden && !this.#covers.isAnyShown;
  }

  /** @param {boolean} isInPlay The game is neither won nor paused. */
  update(isInPlay) {
    const { game, replica } = this.#sync;
    const { timer } = game;
    const wasRunning = timer.running;
    timer.running = isInPlay && this.isBoardSeen && replica.holdsClock;
    // A dialog's backdrop lets the digits through, which would give time to think for free.
    this.#root.classList.toggle("is-covered", !game.won && this.#covers.isAnyShown);
    if (game.won || !replica.holdsClock) return;

    if (this.#covers.asksWhoIsThere && timer.ms > this.#touchedMs) {
      // Nobody has been playing since the last touch. Only an edit can turn the clock back.
      timer.ms = this.#touchedMs;
      void this.#sync.save();
    } else if (wasRunning && !timer.running && !game.paused && !document.hidden) {
      // A pause and a hidden tab save by themselves.
      this.#sync.saveTime();
    }
  }
}
