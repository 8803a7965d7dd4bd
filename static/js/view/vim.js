// Draws a match of Vim Sudoku: the board, a banner between games, and the console under the board.

import { clashes, colOf, rowOf } from "../model/rules.js";
import { clockText } from "../model/timer.js";
import { BoardView, flag, plainLooks } from "./board.js";
import { announce, find, make, setText } from "./dom.js";

const KEYS_SHOWN = 12;
/** @type {Record<string, string>} */
const KEY_FACES = {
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
  place = make("span");
  time = make("span");
  keystrokes = make("span");
  score = make("span");

  /** @param {HTMLElement} root @param {import("../model/vim/match.js").Match} match */
  constructor(root, match) {
    this.root = root;
    this.match = match;
    root.classList.add("vim");
    if (!root.querySelector(".board")) root.append(BoardView.markup("Vim Sudoku board"));
    this.board = new BoardView(find(".board", root));
    this.banner = make("p", { className: "vim-banner" });
    this.live = make("p", { className: "visually-hidden", ariaLive: "polite" });
    this.mode = make("span", { className: "vim-mode" });
    this.message = make("span", { className: "vim-message" });
    const lines = [
      make("div", { className: "vim-status" }, this.mode, this.pending, this.place),
      make("div", {}, this.message),
      make("div", {}, this.time, this.keystrokes, this.score),
    ];
    root.append(this.banner, make("div", { className: "vim-console" }, ...lines), this.live);
  }

  /** @param {string | null} refusal Why the last key was refused. */
  draw(refusal = null) {
    const { status, editor, game, keyLog } = this.match;
    const digits = status === "paused" ? game.digits.map(() => 0) : game.digits;
    const looks = plainLooks(digits, status === "paused" ? digits : game.givens);
    flag(looks, clashes(digits), "clash", "clashes");
    if (status === "started") flag(looks, [editor.cursor], "selected");
    this.board.draw(looks);
    this.board.moveCursor(editor.cursor);
    this.#flash(refusal ? editor.cursor : -1);

    const mode = status === "started" ? editor.mode : status;
    if (mode !== this.root.dataset.mode) this.#showBanner();
    if (refusal) announce(refusal, this.live);
    Object.assign(this.root.dataset, { status, mode });
    setText(this.mode, mode.toUpperCase());
    setText(this.pending, editor.reader.pending);
    setText(this.place, `${rowOf(editor.cursor) + 1},${colOf(editor.cursor) + 1}`);
    setText(
      this.message,
      refusal ??
        keyLog
          .slice(-KEYS_SHOWN)
          .map((key) => KEY_FACES[key] ?? key)
          .join(" "),
    );
    this.message.classList.toggle("is-refusal", refusal !== null);
    this.drawFigures();
  }

  drawFigures() {
    const { timer, limits, keystrokes, par, score, status } = this.match;
    setText(this.time, clockText(timer.ms) + (limits.seconds ? `/${clockText(limits.seconds * 1000)}` : ""));
    setText(this.keystrokes, `keys ${keystrokes}${limits.keystrokes ? `/${limits.keystrokes}` : ""} par ${par}`);
    setText(this.score, `score ${status === "over" ? 0 : score}`);
  }

  /** @param {string} title @param {string} text */
  tell(title, text) {
    this.banner.hidden = false;
    this.banner.replaceChildren(make("strong", {}, title), text);
    announce(`${title}. ${text}`, this.live);
  }

  #showBanner() {
    const { status, score, editor, limits, seconds } = this.match;
    const outOf = limits.seconds && seconds >= limits.seconds ? "time" : "keystrokes";
    if (status === "waiting") this.tell("Vim Sudoku", "Press Space to start.");
    else if (status === "paused") this.tell("Paused", "Press p to go on.");
    else if (status === "won") this.tell(`You win: ${score}`, "Press Space for another.");
    else if (status === "over") this.tell("Game over", `You ran out of ${outOf}. Press Space for another.`);
    else announce(`${editor.mode} mode`, this.live);
    this.banner.hidden = status === "started";
  }

  /** @param {number} cursor -1 for none. */
  #flash(cursor) {
    for (const cell of this.board.cells) cell.classList.remove("refused");
    // Reading the size restarts the animation when a second key is refused on the same cell.
    if (cursor >= 0 && this.board.cells[cursor].offsetWidth) this.board.cells[cursor].classList.add("refused");
  }
}
