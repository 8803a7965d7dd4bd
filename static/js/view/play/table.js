// A playable board: it joins the game, the controls, saving and everything around them on the page.

import { Controls } from "../../model/controls.js";
import { Game } from "../../model/game.js";
import { clashes } from "../../model/rules.js";
import { cellName } from "../../model/steps.js";
import { clockText } from "../../model/timer.js";
import { BoardView } from "../board.js";
import { announce, enable, find, findAll, icon, setText } from "../dom.js";
import { drawArrows } from "../picture.js";
import { watchPointer } from "../selecting.js";
import { Advice } from "./advice.js";
import { celebrate, offerHandover, showBest } from "./dialogs.js";
import { Helper } from "./helper.js";
import { watchKeyboard } from "./keyboard.js";
import { gameLooks } from "./looks.js";
import { drawPalette } from "./palette.js";
import { startSaving } from "./saving.js";
import { watchSettings } from "./settings.js";

/**
 * @typedef {object} Setup
 * @property {string} puzzle
 * @property {string | null} id
 * @property {{save: string, handover: string}} endpoints
 * @property {import("../../model/sync.js").Help} help
 * @property {import("../../model/sync.js").Stored | null} stored
 */

const CLOCK_TICK_MS = 250;

export class Table {
  paused = false;
  #wasWon = false;

  /** @param {Setup} setup */
  constructor(setup) {
    this.root = find("[data-game]");
    this.game = new Game(setup.puzzle);
    this.controls = new Controls(this.game);
    this.board = new BoardView(find(".board", this.root));
    this.help = setup.help;
    this.advice = new Advice(find("[data-advice]"), this);
    this.helper = new Helper(this, setup.puzzle);
    this.settings = watchSettings(() => this.draw());
    this.sync = startSaving(this, setup);
    this.actions = this.#actions(setup);
  }

  /** @param {import("../../model/sync.js").Stored | null} stored */
  start(stored) {
    const typed = this.#typedBeforeStart();
    const opened = this.sync.open(stored);
    for (const [cell, digit] of typed) this.game.place(cell, digit);
    for (const notice of findAll("[data-form-only]")) notice.remove();
    this.#wasWon = this.game.won;
    if (this.game.won) this.helper.tellWon();
    this.#listen();
    this.settle(typed.length > 0);
    setInterval(() => setText(find("[data-clock]"), clockText(this.game.timer.ms)), CLOCK_TICK_MS);
    // The page may have come from the browser's cache, or been made just before the last save.
    return opened.then(() => this.sync.exchange());
  }

  /** On a slow connection the board is a form until this script arrives. */
  #typedBeforeStart() {
    const inputs = [...this.board.element.querySelectorAll("input")];
    const typed = inputs.filter(({ value, defaultValue }) => value !== defaultValue && /^[1-9]$/.test(value));
    return typed.map((input) => [this.board.cellAt(input), Number(input.value)]);
  }

  /** Call this after anything the player does. @param {boolean} changed Whether the game changed. */
  settle(changed) {
    const { game } = this;
    game.timer.running = !this.paused && !game.won && !document.hidden;
    if (changed) void this.sync.save();
    this.helper.dropIfStale();
    if (game.won && !this.#wasWon) {
      this.controls.letGo();
      this.helper.tellWon();
      celebrate(game);
    }
    this.#wasWon = game.won;
    this.draw();
  }

  /** As `settle`, and says what a write did. @param {boolean} changed */
  wrote(changed) {
    this.settle(changed);
    const { cursor, selected } = this.controls;
    const digit = this.game.digits[cursor];
    if (!changed || this.game.won) return;
    if (selected.length > 1) announce(`Changed ${selected.length} cells.`);
    else if (clashes(this.game.digits).includes(cursor))
      announce(`${digit} in ${cellName(cursor)} clashes with another cell.`);
    else announce(this.board.cells[cursor].ariaLabel ?? "");
  }

  /** @param {import("../../model/sync.js").Reply} reply */
  hear({ help, result }) {
    if (help) this.help = help;
    if (result) showBest(this.game, result);
    this.draw();
  }

  focusBoard() {
    this.board.moveCursor(this.controls.cursor, true);
  }

  draw() {
    const { game, root, settings } = this;
    game.tidiesMarks = settings.tidy;
    const looks = gameLooks(game, this.controls, settings);
    drawArrows(this.board.element, this.helper.paint(looks));
    this.board.draw(looks);
    this.board.moveCursor(this.controls.cursor);
    drawPalette(root, game, this.controls);
    root.classList.toggle("hides-timer", !settings.timer);
    setText(find("[data-clock]"), clockText(game.timer.ms));

    const control = (/** @type {string} */ name) => find(`[data-action=${name}]`, root, HTMLButtonElement);
    const inPlay = !game.won && !this.paused;
    enable(control("undo"), inPlay && game.history.done.length > 0, () => this.focusBoard());
    enable(control("redo"), inPlay && game.history.undone.length > 0, () => this.focusBoard());
    enable(control("check"), this.help.check, () => this.focusBoard());
    control("hint").hidden = !this.help.hints;
    for (const link of findAll("[data-needs-solver]")) link.hidden = !this.help.solver;
  }

  /** While the game is paused, only the actions that leave the board alone work. @param {string} name */
  run(name) {
    if (!this.paused || ["pause", "keys", "settings", "handover", "print"].includes(name)) this.actions[name]?.();
  }

  /** @param {Setup} setup @returns {Record<string, () => unknown>} */
  #actions({ endpoints }) {
    const { game, controls } = this;
    const travel = (/** @type {string} */ word, /** @type {number[]} */ cells) => {
      if (cells.length === 1) controls.select(cells[0]);
      this.settle(cells.length > 0);
      announce(cells.length > 0 ? `${word}.` : "There is no such move.");
    };
    const switchMode = (/** @type {() => void} */ change) => {
      change();
      this.draw();
      announce({ digit: "Digits", center: "Center marks", corner: "Corner marks", color: "Colors" }[controls.mode]);
    };
    const open = (/** @type {string} */ id) => find(`#${id}`, document, HTMLDialogElement).showModal();
    return {
      undo: () => travel("Undone", game.undo()),
      redo: () => travel("Redone", game.redo()),
      erase: () => this.wrote(controls.type(0)),
      marks: () => switchMode(() => controls.toggleMarks()),
      mode: () => switchMode(() => controls.nextMode()),
      fill: () => {
        this.settle(game.fillCandidates());
        announce("Filled in all candidates.");
      },
      all: () => {
        controls.selectAll();
        this.draw();
      },
      cancel: () => {
        controls.letGo();
        this.helper.close();
      },
      reset: () => this.#reset(),
      check: () => this.helper.check(),
      hint: () => this.helper.hint(),
      pause: () => this.#togglePause(),
      print: () => print(),
      keys: () => open("keys"),
      settings: () => open("settings"),
      handover: () => offerHandover(endpoints.handover, this.sync),
    };
  }

  #reset() {
    const canUndo = !this.game.won;
    find("#win", document, HTMLDialogElement).close();
    const changed = this.game.reset();
    this.settle(changed || this.sync.begun);
    announce(`The board is cleared.${canUndo && changed ? " Undo brings your game back." : ""}`);
  }

  #togglePause() {
    if (this.game.won) return;
    this.paused = !this.paused;
    const [cover, clock] = [find("[data-pause-cover]"), find("button.clock")];
    cover.hidden = !this.paused;
    this.root.classList.toggle("is-paused", this.paused);
    clock.firstElementChild?.replaceWith(this.paused ? icon("play") : icon("pause"));
    setText(find(".visually-hidden", clock), this.paused ? "Resume" : "Pause");
    this.helper.close();
    this.settle(this.sync.begun);
    if (this.paused) find("button", cover).focus();
    else this.focusBoard();
  }

  #listen() {
    const { controls, root } = this;
    watchPointer(this.board, controls, (changed) => this.wrote(changed));
    watchKeyboard(this);
    find("#boardForm").onsubmit = (event) => event.preventDefault();
    // A click on a key leaves the focus on the cell, so that the keyboard goes on from there.
    root.addEventListener("mousedown", (event) => {
      if (
        event.target instanceof Element &&
        event.target.closest(".key, [data-mark-styles], .game-bar > [data-action]")
      )
        event.preventDefault();
    });
    document.addEventListener("click", ({ target }) => {
      if (!(target instanceof Element)) return;
      const { action, digit, mode } = target.closest("button")?.dataset ?? {};
      if (action) {
        find("#more").togglePopover(false);
        this.run(action);
      } else if (digit && !this.paused) {
        this.wrote(controls.tapKey(Number(digit)));
      } else if (mode) {
        controls.mode = /** @type {import("../../model/controls.js").Mode} */ (mode);
        this.draw();
      } else if (target.matches("main, .game, .game-side, .hero *") && !target.closest("a, button")) {
        controls.letGo();
        this.draw();
      }
    });
  }
}
