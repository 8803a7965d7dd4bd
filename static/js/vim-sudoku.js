// Vim Sudoku as a module that any page can mount. docs/reference/vim.md describes it.

import { placeOf } from "./model/steps.js";
import { Match } from "./model/vim/match.js";
import { vimKey } from "./model/vim/motions.js";
import { SavedGames } from "./model/vim/saved-games.js";
import { TabGame } from "./model/vim/tab-game.js";
import { messageOf, post } from "./platform/api.js";
import { isInsideOrUnfocused, isKeyHandledElsewhere } from "./platform/dom.js";
import { loadForTab, loadJson, storeForTab, storeJson } from "./platform/storage.js";
import { t } from "./text.js";
import { VimView } from "./ui/vim.js";

/**
 * @typedef {object} Options
 * @property {"easy" | "medium" | "difficult"} [difficulty] Easy if absent.
 * @property {import("./model/vim/match.js").Limits} [limits]
 * @property {string} [puzzle] A grid to play in place of a generated one.
 * @property {string} [storageKey] Where the browser keeps a game under way. Without it, a reload starts afresh.
 * @property {(result: {puzzle: string, board: string, seconds: number, keystrokes: number, score: number}) => void} [onWin]
 */
/**
 * @typedef {object} Manager
 * @property {import("./model/vim/match.js").Status} gameStatus
 * @property {"normal" | "edit"} mode
 * @property {(options?: Options) => Promise<void>} startGame Its options win over those given at mounting.
 * @property {() => void} togglePause
 * @property {() => void} quitGame The player can take it back with `u`.
 * @property {{row: number, col: number}} cursor Both count from 1.
 * @property {{time: number, keystrokes: number, finalScore: number | null}} scoreManager Seconds; the score is null until the end.
 * @property {() => string[]} getKeyLog
 * @property {() => void} clearKeyLog
 * @property {() => void} destroy Takes the game off the page.
 */

const TICK_MS = 250;
const BROWSER_STORAGE = { load: loadJson, store: storeJson };
const NO_STORAGE = { load: () => null, store() {} };

/** @param {HTMLElement} element @param {Options} [options] @param {(manager: Manager) => void} [platformHook] @returns {Manager} */
export function mountVimSudoku(element, options = {}, platformHook = undefined) {
  const match = new Match();
  const { storageKey = "" } = options;
  const saved = new SavedGames(storageKey, storageKey ? BROWSER_STORAGE : NO_STORAGE);
  const tab = new TabGame(match, saved, loadForTab(storageKey));
  const view = new VimView(element, () => tab.canUndoQuit);
  const mounted = new AbortController();
  const { signal } = mounted;
  let { onWin } = options;
  let latestStart = 0;

  /** @param {string | null} refusal */
  function storeAndDraw(refusal = null) {
    tab.save();
    rememberGame();
    view.draw(match, refusal);
    if (match.status === "started") view.board.moveCursor(match.editor.cursor, true);
  }

  function rememberGame() {
    if (storageKey) storeForTab(storageKey, tab.id ?? "");
  }

  function catchUp() {
    if (!tab.catchUp()) return;
    view.draw(match);
    if (match.status === "waiting") view.showBanner(t("vim-banner-ended"), t("vim-banner-another"));
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const key = vimKey(event);
    const hasFocus = isInsideOrUnfocused(event, element);
    // A link or a button keeps the keys that work it, and letters bring the focus back to the board.
    if (key === null || (!hasFocus && !/^\S$/.test(key)) || isKeyHandledElsewhere(event)) return;
    catchUp();
    if (key === "p" && match.allows("pause")) {
      manager.togglePause();
    } else if (key === "u" && tab.canUndoQuit) {
      latestStart += 1;
      tab.undoQuit();
      storeAndDraw();
    } else if (match.status === "started") {
      storeAndDraw(match.press(key));
      const { game, seconds, keystrokes, score } = match;
      if (game.won) onWin?.({ puzzle: game.puzzle, board: game.board, seconds, keystrokes, score });
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @type {Manager} */
  const manager = {
    get gameStatus() {
      return match.status;
    },
    get mode() {
      return match.editor.mode;
    },
    get cursor() {
      return placeOf(match.editor.cursor);
    },
    scoreManager: {
      get time() {
        return match.seconds;
      },
      get keystrokes() {
        return match.keystrokes;
      },
      get finalScore() {
        if (match.status === "won") return match.score;
        return match.status === "over" ? 0 : null;
      },
    },
    async startGame(overrides = {}) {
      if (!match.allows("start")) return;
      const { difficulty = "easy", limits, puzzle, ...rest } = { ...options, ...overrides };
      const start = ++latestStart;
      try {
        const grid = puzzle ?? (await post("/api/generate", { difficulty, method: "pattern" })).puzzle;
        if (!/^[0-9.]{81}$/.test(grid)) throw new Error(t("vim-banner-bad-grid"));
        // A later start or a quit has overtaken this one.
        if (start !== latestStart) return;
        onWin = rest.onWin;
        match.start(grid, limits);
        storeAndDraw();
      } catch (error) {
        view.showBanner(t("vim-banner-failed"), messageOf(error));
      }
    },
    togglePause() {
      catchUp();
      match.togglePause();
      storeAndDraw();
    },
    quitGame() {
      latestStart += 1;
      catchUp();
      tab.quit();
      storeAndDraw();
    },
    getKeyLog: () => [...match.keyLog],
    clearKeyLog() {
      match.keyLog = [];
      view.draw(match);
    },
    destroy() {
      latestStart += 1;
      mounted.abort();
      clearInterval(clock);
      element.replaceChildren();
    },
  };

  const clock = setInterval(() => {
    if (match.status !== "started") return;
    match.checkTime();
    if (match.status === "started") view.drawStats(match);
    else storeAndDraw();
  }, TICK_MS);
  document.addEventListener("keydown", onKey, { signal });
  addEventListener("storage", catchUp, { signal });
  document.addEventListener(
    "visibilitychange",
    () => {
      catchUp();
      if (document.hidden && match.status === "started") manager.togglePause();
    },
    { signal },
  );
  // The mouse does not move the cursor. A click only brings the focus back to it.
  element.addEventListener(
    "mousedown",
    (event) => {
      event.preventDefault();
      view.board.moveCursor(match.editor.cursor, true);
    },
    { signal },
  );

  rememberGame();
  view.draw(match);
  platformHook?.(manager);
  return manager;
}
