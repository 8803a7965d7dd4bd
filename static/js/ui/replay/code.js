// The code beside a replay: its languages, and the line that has just run.

import { findAll, setAria } from "../../platform/dom.js";

export class CodeView {
  #buttons = findAll("[data-language]");
  #listings = findAll(".code-lines");
  #lines = findAll("[data-line]");

  /** @param {string | null} language Null for the first. @param {(language: string) => void} onChoose */
  constructor(language, onChoose) {
    const names = this.#buttons.map((button) => button.dataset.language);
    this.#show(names.find((name) => name === language) ?? names[0]);
    for (const button of this.#buttons) {
      button.onclick = () => {
        this.#show(button.dataset.language);
        onChoose(button.dataset.language ?? "");
      };
    }
  }

  /** @param {string | undefined} name */
  light(name) {
    for (const line of this.#lines) setAria(line, "current", line.dataset.line === name ? "step" : null);
  }

  /** @param {unknown} language */
  #show(language) {
    this.#buttons.forEach((button, index) => {
      setAria(button, "pressed", button.dataset.language === language);
      this.#listings[index].hidden = button.dataset.language !== language;
    });
    // The presenter view fits the type to the number of lines.
    const shown = this.#listings.find((listing) => !listing.hidden);
    shown?.parentElement?.style.setProperty("--lines", String(shown.children.length));
  }
}
