// Check and Hint: asks the server, passes its replies to the hint stages, and shows each stage in the message panel.

import { Hints } from "../model/hints.js";
import { stepsPath } from "../model/kept-boards.js";
import { checkFrom, hintFrom } from "../model/packed-steps.js";
import { expertSolveUrl } from "../model/urls.js";
import { ApiError, messageOf, post } from "../platform/api.js";
import { find } from "../platform/dom.js";
import { keptJson } from "../platform/offline-cache.js";
import { messageFor } from "../ui/play/hint-messages.js";
import { MessagePanel } from "../ui/play/message-panel.js";
import { nextPuzzleUrl } from "../ui/play/win-dialog.js";

/**
 * @typedef {object} HintCallbacks
 * @property {boolean} mayUseKeptSteps
 * @property {() => boolean} isPaused
 * @property {() => boolean} isSolverAllowed
 * @property {() => import("../model/simple-hints.js").SimpleWords | null} simpleWords Null unless hints are simple.
 * @property {() => void} onStageChange The board must be drawn again.
 * @property {(changed: boolean) => void} onGameChange A hint was counted, or moves were taken back.
 * @property {(cell: number, changed: boolean) => void} onApplied
 * @property {(name: "fill" | "again") => void} onAction
 * @property {() => void} onFocusLost
 */

/** A reply that is quicker than this does not make the panel flicker. */
const SLOW_REPLY_MS = 300;
const PATIENCE_MS = 3000;

/**
 * @template Reply
 * @typedef {(packed: import("../model/packed-steps.js").PackedSteps, digits: number[], layout: import("../model/layout.js").Layout) => Reply} Offline
 */

export class HintController {
  #game;
  #puzzle;
  #callbacks;
  #hints;
  #panel;
  /** The page's own link knows the puzzle's id or title. */
  #solverPath = document.querySelector("[data-solver-link]")?.getAttribute("href");
  /** The requests that are on their way, each as its address and position. @type {Set<string>} */
  #waiting = new Set();

  /**
   * @param {import("../model/game.js").Game} game @param {string} puzzle @param {HTMLElement} boardElement
   * @param {HintCallbacks} callbacks
   */
  constructor(game, puzzle, boardElement, callbacks) {
    this.#game = game;
    this.#puzzle = puzzle;
    this.#callbacks = callbacks;
    this.#hints = new Hints(game);
    this.#panel = new MessagePanel(find("[data-advice]"), boardElement, {
      onClose: () => this.close(),
      onFocusLost: callbacks.onFocusLost,
    });
  }

  /** What there is to show on the board. */
  get shown() {
    const { stage, wrongDigits } = this.#hints;
    return { stage, wrongDigits, isSimple: this.#callbacks.simpleWords() !== null, namesCells: this.#panel.namesCells };
  }

  async check() {
    if (this.#game.won) return this.showSolved();
    const reply = await this.#request("Check", "/api/check", checkFrom);
    if (!reply) return;
    this.#hints.receiveCheck(reply);
    this.#showStage();
  }

  async hint() {
    if (this.#game.won) return this.showSolved();
    if (this.#hints.nextAction !== "request") return this.#continueHint();
    const reply = await this.#request("Hint", "/api/hint", hintFrom, { candidates: this.#hints.candidates });
    if (!reply) return;
    const wasCounted = this.#hints.receiveHint(reply);
    if (wasCounted) this.#callbacks.onGameChange(true);
    this.#showStage();
  }

  /** @param {string} title @param {string} text @param {import("../model/hints.js").Offer} [offer] */
  showNotice(title, text, offer) {
    this.#hints.showNotice(title, text, offer);
    this.#showStage();
  }

  /** It stays through the next moves. @param {string} title @param {string} text */
  showNews(title, text) {
    this.#hints.showNews(title, text);
    this.#showStage();
  }

  /** @param {import("../model/sync/protocol.js").AllowedHelp} help */
  restrictTo(help) {
    const before = this.#hints.stage;
    this.#hints.restrictTo(help);
    if (before && !this.#hints.stage) this.close();
  }

  showSolved() {
    this.#hints.showSolved();
    this.#showStage();
  }

  close() {
    this.#hints.close();
    this.#panel.hide();
    this.#callbacks.onStageChange();
  }

  closeIfStale() {
    if (this.#hints.isStale) this.close();
  }

  #continueHint() {
    if (this.#hints.nextAction === "apply") {
      const { cell, changed } = this.#hints.apply();
      this.#callbacks.onApplied(cell, changed);
    } else {
      this.#hints.advance();
      this.#showStage();
    }
  }

  /**
   * Null if the request failed, if the same one is on its way, or if the game was changed or paused before the reply came.
   * @template Reply @param {string} title @param {string} url @param {Offline<Reply>} offline
   */
  async #request(title, url, offline, extraFields = {}) {
    const position = this.#hints.position;
    const request = `${url} ${position}`;
    if (this.#waiting.has(request)) return null;
    this.#waiting.add(request);
    const slowReply = setTimeout(() => {
      this.#hints.showWaiting(title);
      this.#showStage();
    }, SLOW_REPLY_MS);
    try {
      const reply = await this.#ask(url, offline, extraFields);
      if (position === this.#hints.position && !this.#callbacks.isPaused()) return reply;
      if (this.#hints.stage?.name === "waiting" && this.#waiting.size === 1) this.close();
      return null;
    } catch (error) {
      this.showNotice(title, messageOf(error));
      return null;
    } finally {
      clearTimeout(slowReply);
      this.#waiting.delete(request);
    }
  }

  /**
   * The steps that the device keeps stand in for a server that is out of reach or slow. They are never a class's.
   * @template Reply @param {string} url @param {Offline<Reply>} offline @param {object} extraFields @returns {Promise<Reply>}
   */
  async #ask(url, offline, extraFields) {
    const { board, digits, layout } = this.#game;
    const reply = post(url, { puzzle: this.#puzzle, board, ...extraFields });
    const isServed = reply.then(
      () => true,
      (error) => error instanceof ApiError && error.status > 0 && error.status < 500,
    );
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false));
    if (!this.#callbacks.mayUseKeptSteps || (await Promise.race([isServed, patience]))) return reply;
    const packed = await keptJson(stepsPath(this.#puzzle));
    return packed ? offline(packed, digits, layout) : reply;
  }

  /** For when the wording has changed. */
  redraw() {
    this.#showStage();
  }

  #showStage() {
    const { stage, wrongDigits } = this.#hints;
    if (!stage) return;
    const { isSolverAllowed, onStageChange, onGameChange, onAction } = this.#callbacks;
    const solverPath = isSolverAllowed() && this.#solverPath;
    const message = messageFor(stage, {
      nextPuzzleUrl: nextPuzzleUrl(),
      solverUrl: solverPath ? expertSolveUrl(solverPath, this.#game.board, this.#hints.candidates) : null,
      simpleWords: this.#callbacks.simpleWords(),
      onNext: () => this.#continueHint(),
      onRewind: () => onGameChange(this.#game.rewind(wrongDigits)),
      onFillCandidates: () => onAction("fill"),
      onPlayAgain: () => onAction("again"),
    });
    this.#panel.show(message);
    onStageChange();
  }
}
