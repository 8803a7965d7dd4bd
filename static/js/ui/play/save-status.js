// The sign in the toolbar that says whether the game is saved.

import { announce, find, icon } from "../../platform/dom.js";
import { t } from "../../text.js";

/** @typedef {import("../../model/sync/sync.js").Status} Status */

/** "Saving" appears only after this long, so that a quick save does not make the sign flicker. */
const SLOW_SAVE_MS = 800;

export class SaveStatus {
  #sign = find("[data-save-sign]");
  /** @type {Status | null} */
  #shown = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #slowSaveTimer;

  /** @param {(explanation: string) => void} onNotSaved Called when the moves are kept nowhere. */
  constructor(onNotSaved) {
    this.onNotSaved = onNotSaved;
  }

  /** @param {Status} status @param {string} message The server's reason for a refusal. */
  set(status, message = "") {
    clearTimeout(this.#slowSaveTimer);
    this.#sign.dataset.saveSign = status;
    if (status === "saving") this.#slowSaveTimer = setTimeout(() => this.#draw(status, message), SLOW_SAVE_MS);
    else this.#draw(status, message);
  }

  /** @param {Status} status @param {string} message */
  #draw(status, message) {
    if (status === this.#shown) return;
    const sign = this.#sign;
    const hasProblem = status !== "saved" && status !== "saving";
    const hadProblem = sign.classList.contains("is-troubled");
    const explanation = status === "offline" ? t("sync-offline") : status === "unkept" ? t("sync-unkept") : message;
    if (status === "unkept" || status === "refused") this.onNotSaved(explanation);
    else if (hasProblem || hadProblem) announce(explanation || t("sync-status", { status }));

    this.#shown = status;
    sign.title = explanation;
    sign.classList.toggle("is-troubled", hasProblem);
    sign.replaceChildren(t("sync-status", { status }));
    if (status === "saved") sign.prepend(icon("check"));
  }
}
