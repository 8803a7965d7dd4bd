// The setting that shows a wrong digit at once. It is Check, asked for each new digit, so a class can forbid it.

import { checkFrom } from "../../model/packed-steps.js";
import { cellName, cellOf } from "../../model/steps.js";
import { announce } from "../../platform/dom.js";
import { sentences, t } from "../../text.js";
import { askAbout } from "./help-requests.js";

/** @typedef {import("../../model/game.js").Mark} Mark */

const RETRY_MS = 4000;

/** @param {Mark} mark */
const keyOf = ({ cell, digit }) => `${cell}.${digit}`;

export class InstantCheck {
  isOn = false;
  /** Whether each digit that has been asked about is wrong in its cell. @type {Map<string, boolean>} */
  #verdicts = new Map();
  #isWaiting = false;
  #hasFailed = false;

  /**
   * @param {import("../../model/game.js").Game} game @param {boolean} mayUseKeptSteps
   * @param {{onVerdict: () => void, onFailure: () => void}} callbacks The second is called once for each outage.
   */
  constructor(game, mayUseKeptSteps, callbacks) {
    this.game = game;
    this.offline = mayUseKeptSteps ? checkFrom : null;
    this.callbacks = callbacks;
  }

  get wrongDigits() {
    return this.isOn ? this.#ownDigits.filter((mark) => this.#verdicts.get(keyOf(mark))) : [];
  }

  /** Asks about the digits that are new. Call it after any change. */
  async update() {
    const asked = this.#ownDigits.filter((mark) => !this.#verdicts.has(keyOf(mark)));
    if (!this.isOn || this.#isWaiting || this.game.won || asked.length === 0) return;
    this.#isWaiting = true;
    const reply = await askAbout(this.game, "/api/check", this.offline).catch(() => null);
    if (reply) {
      this.#receive(asked, reply.wrong.map(cellOf));
    } else {
      if (this.isOn && !this.#hasFailed) this.callbacks.onFailure();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.#hasFailed = !reply;
    this.#isWaiting = false;
    void this.update();
  }

  /** @param {Mark[]} asked @param {number[]} wrongCells */
  #receive(asked, wrongCells) {
    for (const mark of asked) this.#verdicts.set(keyOf(mark), wrongCells.includes(mark.cell));
    const news = this.wrongDigits.filter(({ cell }) => asked.some((mark) => mark.cell === cell));
    if (news.length > 0)
      announce(sentences(news.map(({ cell, digit }) => t("said-wrong", { digit, cell: cellName(cell) }))));
    this.callbacks.onVerdict();
  }

  get #ownDigits() {
    const { digits, givens } = this.game;
    return digits.flatMap((digit, cell) => (digit && !givens[cell] ? [{ cell, digit }] : []));
  }
}
