// Check and hints: what they ask the server, say in the panel and draw on the board.

import { clashes } from "../../model/rules.js";
import { digitsOf, maskOf, read } from "../../model/square.js";
import { parseGrid } from "../../model/progress.js";
import { cellNames, cellOf, cellsOfUnit, isSingle, lessonPath } from "../../model/steps.js";
import { clockText } from "../../model/timer.js";
import { messageOf, post } from "../api.js";
import { flag } from "../board.js";
import { button, find, make } from "../dom.js";
import { paintStep } from "../picture.js";

/** @typedef {import("../../model/steps.js").Step} Step */
/** @typedef {import("../board.js").Look} Look */
/** @typedef {{name: string, nudge: string, units: import("../../model/steps.js").Unit[], candidates: string[]}} Guide */
/** @typedef {(looks: Look[]) => import("../../model/steps.js").Link[] | void} Drawing */

const MAIN = "btn btn-sm btn-amber";

export class Helper {
  /** The digits that are known not to be the solution's. They stay flagged while they stand. @type {import("../../model/game.js").Mark[]} */
  #wrong = [];
  /** The squares that the panel speaks about. */
  #about = "";
  /** The squares that the last counted hint was for, so that asking again is free. */
  #counted = "";
  /** @type {Drawing | null} */
  #drawing = null;
  /** What the Hint button does next. @type {(() => void) | null} */
  #nextStage = null;

  /** @param {import("./table.js").Table} table @param {string} puzzle */
  constructor(table, puzzle) {
    this.table = table;
    this.game = table.game;
    this.puzzle = puzzle;
  }

  /** Adds to the looks, and returns the arrows to draw. @param {Look[]} looks */
  paint(looks) {
    const standing = this.#wrong.filter(
      ({ cell, digit }) => looks[cell].digit === digit && !looks[cell].classes.includes("clash"),
    );
    flag(
      looks,
      standing.map(({ cell }) => cell),
      "wrong",
      "not the solution's digit",
    );
    return this.#drawing?.(looks) ?? [];
  }

  /**
   * @param {string | HTMLElement} title @param {string} text
   * @param {{actions?: HTMLElement[], drawing?: Drawing, next?: () => void}} extras
   */
  tell(title, text, { actions = [], drawing, next } = {}) {
    [this.#about, this.#drawing, this.#nextStage] = [this.#state(), drawing ?? null, next ?? null];
    this.table.draw();
    this.table.advice.show(title, text, actions);
  }

  tellWon() {
    const next = make("a", { className: MAIN, href: find("#win a", document, HTMLAnchorElement).href }, "Next puzzle");
    this.tell("Solved!", `Your time is ${clockText(this.game.timer.ms)}.`, {
      actions: [next, button("Play again", () => this.table.run("reset"))],
    });
  }

  close() {
    [this.#about, this.#drawing, this.#nextStage] = ["", null, null];
    this.table.advice.hide();
    this.table.draw();
  }

  dropIfStale() {
    if (this.#about && this.#about !== this.#state()) this.close();
  }

  async check() {
    if (this.game.won) return this.tellWon();
    const reply = await this.#ask("Check", "/api/check");
    if (!reply) return;
    if (reply.wrong.length > 0) return this.#tellWrong("Check", reply.wrong.map(cellOf));
    const left = this.game.digits.filter((digit) => !digit).length;
    this.tell("All right so far", `Every digit is the solution's. ${left} to go.`);
  }

  async hint() {
    if (this.game.won) return this.tellWon();
    if (this.#nextStage) return this.#nextStage();
    const marks = this.game.squares.map((square) => read(square, "center") || read(square, "corner"));
    const reply = await this.#ask("Hint", "/api/hint", { candidates: marks.map((mask) => digitsOf(mask).join("")) });
    if (!reply) return;
    if (this.#counted !== this.#state()) {
      this.#counted = this.#state();
      this.game.hints += 1;
      this.table.settle(true);
    }
    if (reply.kind === "mistake") this.#tellWrong("Fix this first", reply.cells.map(cellOf));
    else if (reply.kind === "lost_digit") this.#tellLost(reply.cells.map(cellOf));
    else this.#nudge(reply.steps, reply.guides, 0);
  }

  #state() {
    return this.game.squares.join();
  }

  /** Null if it failed, or if the board has changed meanwhile. @param {string} title @param {string} url */
  async #ask(title, url, extras = {}) {
    const asked = this.#state();
    try {
      const reply = await post(url, { puzzle: this.puzzle, board: this.game.board, ...extras });
      return asked === this.#state() && !this.table.paused ? reply : null;
    } catch (error) {
      this.tell(title, messageOf(error));
      return null;
    }
  }

  /** @param {string} title @param {number[]} cells */
  #tellWrong(title, cells) {
    const { game, table } = this;
    const wrong = cells.map((cell) => ({ cell, digit: game.digits[cell] }));
    this.#wrong = wrong;
    const clashing = cells.filter((cell) => clashes(game.digits).includes(cell));
    const hidden = cells.filter((cell) => !clashing.includes(cell));
    /** @param {number[]} some @param {string} one @param {string} many */
    const sentence = (some, one, many) =>
      some.length > 0 ? `${cellNames(some)} ${some.length === 1 ? one : many}. ` : "";
    const text =
      sentence(clashing, "clashes with another cell", "clash with other cells") +
      sentence(
        hidden,
        "clashes with nothing, but is not the solution's digit",
        "clash with nothing, but are not the solution's digits",
      );
    const goBack = button("Go back to the last correct position", () => table.settle(game.rewind(wrong)), MAIN);
    this.tell(title, text.trim(), { actions: [goBack] });
  }

  /** @param {number[]} cells */
  #tellLost(cells) {
    const refill = button("Fill all candidates again", () => this.table.run("fill"), MAIN);
    const drawing = (/** @type {Look[]} */ looks) => flag(looks, cells, "differs", "the marks lack the right digit");
    this.tell("Check your marks", `Your marks in ${cellNames(cells)} have lost the right digit.`, {
      actions: [refill],
      drawing,
    });
  }

  /** @param {Step[]} steps @param {Guide[]} guides @param {number} index */
  #nudge(steps, guides, index) {
    const { nudge, units } = guides[index];
    const next = () => this.#explain(steps, guides, index);
    const title = steps.length > 1 ? `Where to look (${index + 1} of ${steps.length})` : "Where to look";
    const drawing = (/** @type {Look[]} */ looks) => flag(looks, [...new Set(units.flatMap(cellsOfUnit))], "in-unit");
    this.tell(title, nudge, { actions: [button("Explain", next, MAIN), ...this.#solverLink()], drawing, next });
  }

  /** @param {Step[]} steps @param {Guide[]} guides @param {number} index */
  #explain(steps, guides, index) {
    const [step, { name, candidates }] = [steps[index], guides[index]];
    const isLast = index === steps.length - 1;
    const next = () => (isLast ? this.#apply(steps) : this.#nudge(steps, guides, index + 1));
    const lesson = lessonPath(step.technique);
    /** @type {Drawing} */
    const drawing = (looks) => {
      looks.forEach((look, cell) => {
        // The step's own shading and candidates replace the player's for the moment.
        Object.assign(look, { color: 0, classes: [] });
        if (steps.length > 1 || !isSingle(step.technique))
          Object.assign(look, { center: 0, corner: 0, candidates: maskOf(parseGrid(candidates[cell])) });
      });
      paintStep(looks, { ...step, placements: [] });
      flag(looks, (step.placements ?? []).map(cellOf), `placed ${step.technique}`, "the hint's cell");
      return step.links;
    };
    const title = lesson ? make("a", { href: lesson }, name) : name;
    this.tell(title, step.text, {
      actions: [button(isLast ? "Apply it" : "Next step", next, MAIN), ...this.#solverLink()],
      drawing,
      next,
    });
  }

  /** @param {Step[]} steps */
  #apply(steps) {
    const marks = (/** @type {"placements" | "eliminations"} */ list) =>
      steps.flatMap((step) => step[list] ?? []).map((mark) => ({ cell: cellOf(mark), digit: mark.digit }));
    const placements = marks("placements");
    this.table.controls.select(placements[0].cell);
    this.table.wrote(this.game.apply({ placements, eliminations: marks("eliminations") }));
  }

  #solverLink() {
    const href = `/solve?puzzle=${this.puzzle}&board=${this.game.board}&mode=expert`;
    return this.table.help.solver ? [make("a", { href }, "Show all steps from here")] : [];
  }
}
