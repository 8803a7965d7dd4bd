// The sign in the toolbar that says whether the game is saved.

import { announce, find, icon } from "../../platform/dom.js";

/** @typedef {import("../../model/sync/sync.js").Status} Status */

/** "Saving" appears only after this long, so that a quick save does not make the sign flicker. */
const SLOW_SAVE_MS = 800;

/** @type {Record<Status, string>} */
const LABELS = { saved: "Saved", saving: "Saving", offline: "Offline", unkept: "Not saved", refused: "Not saved" };
/** @type {Partial<Record<Status, string>>} */
const EXPLANATIONS = {
  offline: "Offline. Your moves are kept in this browser and will be sent later.",
  unkept: "Offline, and this browser cannot keep your moves. Leave this tab open.",
};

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
    const explanation = EXPLANATIONS[status] ?? message;
    if (status === "unkept" || status === "refused") this.onNotSaved(explanation);
    else if (hasProblem || hadProblem) announce(explanation || LABELS[status]);

    this.#shown = status;
    sign.title = explanation;
    sign.classList.toggle("is-troubled", hasProblem);
    sign.replaceChildren(LABELS[status]);
    if (status === "saved") sign.prepend(icon("check"));
  }
}
