// The form that saves and copies a generated puzzle.

import { playSavedUrl } from "../model/urls.js";
import { find, findAll, make } from "../platform/dom.js";
import { SLOT, around, t } from "../text.js";

/**
 * @typedef {object} SavePanelCallbacks
 * @property {(page: string | null) => void} onSubmit `page` is the value of the button, if it leads on to a page.
 * @property {(button: HTMLElement) => void} onCopyLink
 * @property {(button: HTMLElement) => void} onCopyJson
 */

export class SavePanel {
  #form = find("[data-save-panel]", document, HTMLFormElement);
  #title = find("[name=title]", this.#form, HTMLInputElement);
  #savedTitle = this.#title.defaultValue;
  #status = find("[data-saved]");

  /** @param {SavePanelCallbacks} callbacks */
  constructor({ onSubmit, onCopyLink, onCopyJson }) {
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      onSubmit(event.submitter?.getAttribute("value") ?? null);
    };
    const [linkButton, jsonButton] = findAll("[data-copy-link], [data-copy-json]", this.#form);
    linkButton.onclick = () => onCopyLink(linkButton);
    jsonButton.onclick = () => onCopyJson(jsonButton);
  }

  get fields() {
    return Object.fromEntries(new FormData(this.#form));
  }

  get title() {
    return this.#title.value;
  }

  /** Empty unless it was typed since the last save, because another tab may have renamed the puzzle. */
  get unsavedTitle() {
    return this.title === this.#savedTitle ? "" : this.title;
  }

  /** @param {string} title */
  noteSavedTitle(title) {
    this.#savedTitle = title;
  }

  /** @param {boolean} isWaiting Whether the replay has yet to reach the finished puzzle. */
  setWaiting(isWaiting) {
    this.#form.classList.toggle("is-waiting", isWaiting);
  }

  /** @param {string} id */
  showSaved(id) {
    this.#status.replaceChildren(
      ...around(t("making-saved", { id: SLOT }), make("a", { href: playSavedUrl(id), translate: false }, id)),
    );
  }

  /** @param {string} message */
  showError(message) {
    this.#status.textContent = message;
  }
}
