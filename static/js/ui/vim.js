// Draws a match of Vim Sudoku: the board, a banner between games, and the console under the board.

import { colOf, rowOf } from "../model/rules.js";
import { clockText } from "../model/timer.js";
import { announce, find, make, setText } from "../platform/dom.js";
import { t } from "../text.js";
import { emptyBoard } from "./board-lines.js";
import { BoardView } from "./board.js";
import { addClass, plainStyles } from "./cell-styles.js";

/** @typedef {Readonly<import("../model/vim/match.js").Match>} Match */

const KEYS_SHOWN = 12;
/** @type {Record<string, string>} */
const KEY_SYMBOLS = {
  Escape: "⎋",
  Enter: "↵",
  Backspace: "⌫",
  Delete: "⌦",
  " ": "␣",
  "Ctrl+R": "^R",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowUp: "↑",
  ArrowRight: "→",
};

export class VimView {
  pending = make("span");
  position = make("span");
  time = make("span");
  keystrokes = make("span");
  score = make("span");

  /** @param {HTMLElement} root @param {() => boolean} canUndoQuit */
  constructor(root, canUndoQuit) {
    this.root = root;
    this.canUndoQuit = canUndoQuit;
    root.classList.add("vim");
    if (!root.querySelector(".board")) root.append(emptyBoard(t("vim-page-board")));
    this.board = new BoardView(find(".board", root));
    this.banner = make("p", { className: "vim-banner" });
    this.announcer = make("p", { className: "visually-hidden", "aria-live": "polite" });
    this.mode = make("span", { className: "vim-mode" });
    this.message = make("span", { className: "vim-message" });
    const lines = [
      make("div", { className: "vim-status" }, this.mode, this.pending, this.position),
      make("div", {}, this.message),
      make("div", {}, this.time, this.keystrokes, this.score),
    ];
    find(".board-frame", root).append(this.banner);
    root.append(make("div", { className: "vim-console" }, ...lines), this.announcer);
  }

  /** @param {Match} match @param {string | null} refusal Why the last key was refused. */
  draw(match, refusal = null) {
    const { status, editor, game, keyLog } = match;
    const digits = status === "paused" ? game.digits.map(() => 0) : game.digits;
    const styles = plainStyles(digits, status === "paused" ? digits : game.givens);
    addClass(styles, game.layout.clashes(digits), "clash", t("cell-clashes"));
    if (status === "started") addClass(styles, [editor.cursor], "selected");
    this.board.draw(styles);
    this.board.moveCursor(editor.cursor);
    this.#flash(refusal ? editor.cursor : -1);

    const mode = status === "started" ? editor.mode : status;
    if (mode !== this.root.dataset.mode) this.#showStatus(match);
    if (refusal) announce(refusal, this.announcer);
    Object.assign(this.root.dataset, { status, mode });
    setText(this.mode, t("vim-console-mode", { mode }));
    setText(this.pending, editor.reader.pending);
    setText(this.position, `${rowOf(editor.cursor) + 1},${colOf(editor.cursor) + 1}`);
    const lastKeys = keyLog.slice(-KEYS_SHOWN).map((key) => KEY_SYMBOLS[key] ?? key);
    setText(this.message, refusal ?? lastKeys.join(" "));
    this.message.classList.toggle("is-refusal", refusal !== null);
    this.drawStats(match);
  }

  /** @param {Match} match */
  drawStats(match) {
    const { timer, limits, keystrokes, par, score, status } = match;
    setText(this.time, clockText(timer.ms) + (limits.seconds ? `/${clockText(limits.seconds * 1000)}` : ""));
    const keys = keystrokes + (limits.keystrokes ? `/${limits.keystrokes}` : "");
    setText(this.keystrokes, t("vim-console-keys", { keys, par }));
    setText(this.score, t("vim-console-score", { score: String(status === "over" ? 0 : score) }));
  }

  /** @param {string} title @param {string} text */
  showBanner(title, text) {
    this.banner.hidden = false;
    this.banner.replaceChildren(make("strong", {}, title), text);
    announce(t("announce-titled", { title, text }), this.announcer);
  }

  /** @param {Match} match */
  #showStatus(match) {
    const { status, score, editor, limits, seconds } = match;
    const isLate = Boolean(limits.seconds && seconds >= limits.seconds);
    const canUndo = this.canUndoQuit();
    if (status === "waiting") this.showBanner(t("vim-banner-title"), t("vim-banner-start", { canUndo }));
    else if (status === "paused") this.showBanner(t("vim-banner-paused"), t("vim-banner-resume", { canUndo }));
    else if (status === "won") this.showBanner(t("vim-banner-won", { score: String(score) }), t("vim-banner-another"));
    else if (status === "over") this.showBanner(t("vim-banner-over"), t("vim-banner-limit", { isLate }));
    else announce(t("vim-console-announce", { mode: editor.mode }), this.announcer);
    this.banner.hidden = status === "started";
  }

  /** @param {number} cursor -1 for none. */
  #flash(cursor) {
    for (const cell of this.board.cells) cell.classList.remove("refused");
    // Reading the size restarts the animation when a second key is refused on the same cell.
    if (cursor >= 0 && this.board.cells[cursor].offsetWidth) this.board.cells[cursor].classList.add("refused");
  }
}
