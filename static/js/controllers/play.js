// A playable board. It owns the game, and connects it to input, hints, saving and drawing.

import { BoardInput, ERASER } from "../model/board-input.js";
import { Game } from "../model/game.js";
import { clashes } from "../model/rules.js";
import { cellName } from "../model/steps.js";
import { announce, find, findDialog } from "../platform/dom.js";
import { loadJson, storeJson, storeTheme } from "../platform/storage.js";
import { drawArrows } from "../ui/arrows.js";
import { BoardView } from "../ui/board.js";
import { disableBoardForm, typedDigits } from "../ui/play/board-form.js";
import { gameStyles } from "../ui/play/game-styles.js";
import { addHintStyles, hintLinks } from "../ui/play/hint-styles.js";
import { drawPalette } from "../ui/play/palette.js";
import { watchSettingsDialog } from "../ui/play/settings-dialog.js";
import { drawClock, drawPaused, drawToolbar, focusResumeButton } from "../ui/play/toolbar.js";
import { showBestTime, showWinDialog } from "../ui/play/win-dialog.js";
import { offerHandover } from "./handover.js";
import { HintController } from "./hints.js";
import { connectInput } from "./play-input.js";
import { startSaving } from "./saving.js";

/**
 * @typedef {object} Setup
 * @property {string} puzzle
 * @property {string | null} id
 * @property {{save: string, handover: string}} endpoints
 * @property {import("../model/sync/protocol.js").AllowedHelp} help
 * @property {import("../model/sync/protocol.js").StoredGame | null} stored
 */

const CLOCK_TICK_MS = 250;
const SETTINGS_KEY = "saga.settings";
const ACTIONS_WHILE_PAUSED = ["pause", "keys", "settings", "handover", "print"];
const MODE_NAMES = { digit: "Digits", center: "Center marks", corner: "Corner marks", color: "Colors" };

export class PlayController {
  #root = find("[data-game]");
  #board = new BoardView(find(".board", this.#root));
  #paused = false;
  #wasWon = false;
  #setup;
  #game;
  #input;
  #allowedHelp;
  #hints;
  #settings;
  #sync;

  /** By the names that buttons have in `data-action`, and that keys.js gives to keys. @type {Record<string, () => unknown>} */
  #actions = {
    undo: () => this.#afterUndoOrRedo(this.#game.undo(), "Undone."),
    redo: () => this.#afterUndoOrRedo(this.#game.redo(), "Redone."),
    erase: () => this.#afterInput(this.#input.type(ERASER)),
    marks: () => {
      this.#input.toggleMarks();
      this.#afterModeChange();
    },
    mode: () => {
      this.#input.nextMode();
      this.#afterModeChange();
    },
    fill: () => {
      this.#update(this.#game.fillCandidates());
      announce("Filled in all candidates.");
    },
    all: () => {
      this.#input.selectAll();
      this.#draw();
    },
    cancel: () => {
      this.#input.deselect();
      this.#hints.close();
    },
    reset: () => this.#reset(),
    check: () => this.#hints.check(),
    hint: () => this.#hints.hint(),
    pause: () => this.#togglePause(),
    print: () => print(),
    keys: () => findDialog("keys").showModal(),
    settings: () => findDialog("settings").showModal(),
    handover: () => offerHandover(this.#setup.endpoints.handover, () => this.#sync.refresh()),
  };

  /** @param {Setup} setup */
  constructor(setup) {
    const { puzzle, id, endpoints, help } = setup;
    this.#setup = setup;
    this.#game = new Game(puzzle);
    this.#input = new BoardInput(this.#game);
    this.#allowedHelp = help;

    this.#hints = new HintController(this.#game, puzzle, this.#board.element, {
      isPaused: () => this.#paused,
      isSolverAllowed: () => this.#allowedHelp.solver,
      onStageChange: () => this.#draw(),
      onGameChange: (changed) => this.#update(changed),
      onApplied: (cell, changed) => {
        this.#input.select(cell);
        this.#afterInput(changed);
      },
      onAction: (name) => this.#run(name),
      onFocusLost: () => this.#focusBoard(),
    });

    this.#settings = watchSettingsDialog(loadJson(SETTINGS_KEY) ?? {}, {
      onTheme: storeTheme,
      onChange: (settings) => {
        this.#settings = settings;
        storeJson(SETTINGS_KEY, settings);
        this.#draw();
      },
    });

    const saveTarget = { puzzle, id, url: endpoints.save };
    this.#sync = startSaving(this.#game, saveTarget, {
      onReply: (reply) => this.#afterSaveReply(reply),
      onMerged: () => this.#update(false),
      onVisibilityChange: () => this.#update(false),
      onNotSaved: (explanation) => this.#hints.showNotice("Not saved", explanation),
    });
  }

  async start() {
    const game = this.#game;
    const typed = typedDigits(this.#board);
    const opened = this.#sync.open(this.#setup.stored);
    for (const { cell, digit } of typed) game.place(cell, digit);
    disableBoardForm();
    this.#wasWon = game.won;
    if (game.won) this.#hints.showSolved();

    connectInput(this.#root, this.#board, this.#input, {
      isPaused: () => this.#paused,
      usesVimKeys: () => this.#settings.vim,
      onInput: (changed) => this.#afterInput(changed),
      onRedraw: () => this.#draw(),
      onAction: (name) => this.#run(name),
    });
    this.#update(typed.length > 0);
    setInterval(() => drawClock(game.timer.ms), CLOCK_TICK_MS);

    // The page may have come from the browser's cache, or been made just before the last save.
    await opened;
    await this.#sync.exchange();
  }

  /** @param {string} name */
  #run(name) {
    if (!this.#paused || ACTIONS_WHILE_PAUSED.includes(name)) this.#actions[name]?.();
  }

  /** Brings the clock, the hints and the page up to date with the game. @param {boolean} needsSave */
  #update(needsSave) {
    const game = this.#game;
    game.timer.running = !this.#paused && !game.won && !document.hidden;
    if (needsSave) void this.#sync.save();
    this.#hints.closeIfStale();
    if (game.won && !this.#wasWon) {
      this.#input.deselect();
      this.#hints.showSolved();
      showWinDialog(this.#stats());
    }
    this.#wasWon = game.won;
    this.#draw();
  }

  /** Updates, and tells a screen reader what was written. @param {boolean} changed */
  #afterInput(changed) {
    this.#update(changed);
    if (!changed || this.#game.won) return;
    const { cursor, selected } = this.#input;
    const { digits } = this.#game;
    if (selected.length > 1) {
      announce(`Changed ${selected.length} cells.`);
    } else if (clashes(digits).includes(cursor)) {
      announce(`${digits[cursor]} in ${cellName(cursor)} clashes with another cell.`);
    } else {
      announce(this.#board.cells[cursor].getAttribute("aria-label") ?? "");
    }
  }

  /** @param {number[]} changedCells @param {string} announcement */
  #afterUndoOrRedo(changedCells, announcement) {
    const changed = changedCells.length > 0;
    if (changedCells.length === 1) this.#input.select(changedCells[0]);
    this.#update(changed);
    announce(changed ? announcement : "There is no such move.");
  }

  #afterModeChange() {
    this.#draw();
    announce(MODE_NAMES[this.#input.mode]);
  }

  /** @param {import("../model/sync/protocol.js").SaveReply} reply */
  #afterSaveReply({ help, result }) {
    if (help) this.#allowedHelp = help;
    if (result) showBestTime(this.#stats(), result.best_ms);
    this.#draw();
  }

  #reset() {
    const canUndo = !this.#game.won;
    findDialog("win").close();
    const changed = this.#game.reset();
    this.#update(changed || this.#sync.hasStarted);
    announce(canUndo && changed ? "The board is cleared. Undo brings your game back." : "The board is cleared.");
  }

  #togglePause() {
    if (this.#game.won) return;
    this.#paused = !this.#paused;
    drawPaused(this.#root, this.#paused);
    this.#hints.close();
    this.#update(this.#sync.hasStarted);
    if (this.#paused) focusResumeButton();
    else this.#focusBoard();
  }

  #stats() {
    const { timer, mistakes, hints } = this.#game;
    return { ms: timer.ms, mistakes, hints };
  }

  #focusBoard() {
    this.#board.moveCursor(this.#input.cursor, true);
  }

  #draw() {
    const game = this.#game;
    const input = this.#input;
    game.removesPeerMarks = this.#settings.tidy;

    const styles = gameStyles(game, input, this.#settings);
    const { stage, wrongDigits } = this.#hints.shown;
    addHintStyles(styles, stage, wrongDigits);
    drawArrows(this.#board.element, hintLinks(stage));
    this.#board.draw(styles);
    this.#board.moveCursor(input.cursor);

    drawPalette(this.#root, { digits: game.digits, mode: input.mode, heldDigit: input.heldDigit });
    drawClock(game.timer.ms);
    const inPlay = !game.won && !this.#paused;
    const toolbar = {
      canUndo: inPlay && game.history.done.length > 0,
      canRedo: inPlay && game.history.undone.length > 0,
      showsTimer: this.#settings.timer,
      help: this.#allowedHelp,
    };
    drawToolbar(this.#root, toolbar, () => this.#focusBoard());
  }
}
