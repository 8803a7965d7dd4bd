// The tools for players who work with candidates: filters, drawing and the checkpoint.

import * as moves from "../../model/aid-moves.js";
import { filtersIn } from "../../model/aids.js";
import { announce } from "../../platform/dom.js";
import { loadSettings, storeSettings } from "../../platform/settings.js";
import { t } from "../../text.js";
import { drawTools, tipFor } from "../../ui/play/tools.js";

/** @typedef {import("../../model/pen.js").Ink} Ink */

export class ToolsController {
  #isWanted = Boolean(loadSettings().tools);
  #input;
  #game;
  #onChange;

  /** @param {import("../../model/board-input.js").BoardInput} input @param {(changed: boolean) => void} onChange */
  constructor(input, onChange) {
    this.#input = input;
    this.#game = input.game;
    this.#onChange = onChange;
  }

  /** The row is also open while a checkpoint or a filter is set, whichever device has set it. */
  get isOpen() {
    const { digit, pairs } = filtersIn(this.#game.aids);
    return !this.#game.won && (this.#isWanted || digit > 0 || pairs || moves.hasCheckpoint(this.#game));
  }

  /**
   * Does nothing for an action of another kind. While the row is closed a tool's key does nothing either, so that a
   * beginner's stray letter starts no mode.
   * @param {string} name
   */
  run(name) {
    if (name === "tools") this.#toggle();
    else if (this.isOpen && name in this.#actions) {
      this.#isWanted = true;
      this.#actions[name]();
    }
  }

  /** @param {() => void} onFocusLost */
  draw(onFocusLost) {
    if (!this.isOpen && this.#input.mode === "draw") this.#input.mode = "digit";
    drawTools(this.#input, this.isOpen, onFocusLost);
  }

  /** @type {Record<string, () => void>} */
  #actions = {
    digitFilter: () => {
      const wasOn = this.#input.picksFilter || filtersIn(this.#game.aids).digit > 0;
      this.#input.picksFilter = !wasOn;
      this.#finish(moves.setFilters(this.#game, { digit: 0 }), wasOn ? t("tool-unfiltered") : tipFor(this.#input));
    },
    pairFilter: () => {
      const pairs = !filtersIn(this.#game.aids).pairs;
      this.#finish(moves.setFilters(this.#game, { pairs }), t("tool-pairs-lit", { pairs }));
    },
    draw: () => this.#takePen(this.#input.mode === "draw" ? undefined : this.#input.pen.ink),
    nextColor: () => this.#takeNextPen(["A", "B", "C", "D"]),
    nextLink: () => this.#takeNextPen(["strong", "weak"]),
    clearDrawings: () => this.#finish(moves.eraseDrawings(this.#game), t("tool-cleared")),
    checkpoint: () => {
      if (moves.hasCheckpoint(this.#game)) this.#actions.keep();
      else this.#finish(moves.setCheckpoint(this.#game), t("tool-set"));
    },
    keep: () => this.#finish(moves.keepSinceCheckpoint(this.#game), t("tool-kept")),
    return: () => {
      const changed = moves.returnToCheckpoint(this.#game);
      this.#finish(changed, changed ? t("tool-returned") : t("tool-unset"));
    },
  };

  #toggle() {
    if (moves.hasCheckpoint(this.#game)) return announce(t("tool-stay"));
    this.#isWanted = !this.isOpen;
    storeSettings({ tools: this.#isWanted });
    this.#input.picksFilter = false;
    const changed = !this.#isWanted && moves.setFilters(this.#game, { digit: 0, pairs: false });
    this.#finish(changed, this.isOpen ? t("tool-opened") : t("tool-closed"));
  }

  /** After the last of them, the pen is put down. @param {Ink[]} inks */
  #takeNextPen(inks) {
    const { mode, pen } = this.#input;
    this.#takePen(inks[mode === "draw" ? inks.indexOf(pen.ink) + 1 : 0]);
  }

  /** @param {Ink | undefined} ink Undefined goes back to digits. */
  #takePen(ink) {
    const { pen } = this.#input;
    this.#input.mode = ink ? "draw" : "digit";
    if (!ink) return this.#finish(false, t("said-mode", { mode: "digit" }));
    pen.ink = ink;
    this.#finish(false, t("pen-taken", { ink }));
  }

  /** @param {boolean} changed @param {string} announcement */
  #finish(changed, announcement) {
    this.#onChange(changed);
    announce(announcement);
  }
}
