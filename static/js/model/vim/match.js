// A game of Vim Sudoku from start to finish: its state machine, limits, key log and score.

import { Game } from "../game.js";
import { History } from "../history.js";
import { cellStatesOf, parseTried } from "../progress.js";
import { Timer } from "../timer.js";
import { Editor } from "./editor.js";
import { par, score } from "./score.js";

/** @typedef {"waiting" | "started" | "paused" | "won" | "over"} Status */
/** @typedef {"start" | "pause" | "quit" | "win" | "exceed"} MatchEvent */
/** @typedef {{seconds?: number, keystrokes?: number}} Limits A limit that is absent or 0 is off. */
/** @typedef {NonNullable<ReturnType<Match["snapshot"]>>} Snapshot */

/** @type {Record<Status, Partial<Record<MatchEvent, Status>>>} */
const TRANSITIONS = {
  waiting: { start: "started" },
  started: { pause: "paused", quit: "waiting", win: "won", exceed: "over" },
  paused: { pause: "started", quit: "waiting" },
  won: { start: "started", quit: "waiting" },
  over: { start: "started", quit: "waiting" },
};

const EMPTY_GRID = ".".repeat(81);
const MAX_KEY_LOG_LENGTH = 2000;

export class Match {
  /** @type {Status} */
  status = "waiting";
  /** @type {Limits} */
  limits = {};
  keystrokes = 0;
  /** @type {string[]} */
  keyLog = [];

  constructor(timer = new Timer()) {
    this.timer = timer;
    this.editor = new Editor(new Game(EMPTY_GRID, timer));
  }

  get game() {
    return this.editor.game;
  }

  get seconds() {
    return Math.floor(this.timer.ms / 1000);
  }

  get par() {
    return this.status === "waiting" ? 0 : par(this.game.givens);
  }

  /** What the game would score if it were won now. */
  get score() {
    return score(this.seconds, this.keystrokes, this.par);
  }

  /** @param {MatchEvent} event */
  allows(event) {
    return event in TRANSITIONS[this.status];
  }

  /** @param {string} puzzle @param {Limits} limits */
  start(puzzle, limits = {}) {
    if (this.#transition("start")) this.#setUp(puzzle, limits);
  }

  togglePause() {
    this.#transition("pause");
  }

  quit() {
    if (this.#transition("quit")) this.#setUp(EMPTY_GRID, {});
  }

  /** Returns why the key was refused, or null. @param {string} key */
  press(key) {
    this.checkTime();
    if (this.status !== "started") return null;
    this.keystrokes += 1;
    this.keyLog = [...this.keyLog.slice(1 - MAX_KEY_LOG_LENGTH), key];
    const refusal = this.editor.press(key);
    if (this.game.won) this.#transition("win");
    else if (this.keystrokes >= (this.limits.keystrokes || Infinity)) this.#transition("exceed");
    return refusal;
  }

  checkTime() {
    if (this.seconds >= (this.limits.seconds || Infinity)) this.#transition("exceed");
  }

  /** What it takes to resume the game, or null if none is under way. */
  snapshot() {
    if (!this.allows("pause")) return null;
    const { cursor, mode, lastChange } = this.editor;
    const { limits, keystrokes, game } = this;
    return { puzzle: game.puzzle, progress: game.progress, editor: { cursor, mode, lastChange }, limits, keystrokes };
  }

  /** The game comes back paused, in place of any other. @param {Snapshot} snapshot */
  resume({ puzzle, progress, editor, limits, keystrokes }) {
    this.quit();
    this.start(puzzle, limits);
    this.togglePause();
    this.game.cellStates = cellStatesOf(progress);
    this.game.history = History.parse(progress.history);
    this.game.tried = parseTried(progress.tried);
    this.timer.ms = progress.elapsed_ms;
    Object.assign(this.editor, editor);
    this.keystrokes = keystrokes;
  }

  /** Returns whether the state allows it. @param {MatchEvent} event */
  #transition(event) {
    const next = TRANSITIONS[this.status][event];
    if (!next) return false;
    this.status = next;
    this.timer.running = next === "started";
    return true;
  }

  /** @param {string} puzzle @param {Limits} limits */
  #setUp(puzzle, limits) {
    this.editor = new Editor(new Game(puzzle, this.timer));
    this.limits = limits;
    this.timer.ms = 0;
    this.keystrokes = 0;
    this.keyLog = [];
  }
}
