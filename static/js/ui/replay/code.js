// The code beside a replay: its languages, and the line that has just run.

import { findAll, setAria } from "../../platform/dom.js";

/** The generator's lines from the call of `fill` on are a part of their own. The presenter view shows one part at a time. */
const SECOND_PART = "[data-line=filled], [data-line=filled] ~ li";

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
    const isInSecondPart = this.#lines.some((line) => line.dataset.line === name && line.matches(SECOND_PART));
    for (const listing of this.#listings) listing.classList.toggle("is-in-second-part", isInSecondPart);
  }

  /** @param {unknown} language */
  #show(language) {
    this.#buttons.forEach((button, index) => {
      setAria(button, "pressed", button.dataset.language === language);
      this.#listings[index].hidden = button.dataset.language !== language;
    });
    // The presenter view fits the type to the number of lines.
    const shown = this.#listings.find((listing) => !listing.hidden);
    const count = shown ? shown.children.length - findAll(SECOND_PART, shown).length : 1;
    shown?.parentElement?.style.setProperty("--lines", String(count));
  }
}
