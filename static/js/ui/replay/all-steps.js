// The list of every step that a position allows, by technique.

import { cellName, cellOf } from "../../model/steps.js";
import { button, find, findAll, make, setAria } from "../../platform/dom.js";

/** @typedef {import("../../model/steps.js").Step} Step */

const MAX_RESULTS_NAMED = 3;

export class AllStepsView {
  element = find("[data-all-steps]", document, HTMLDetailsElement);
  #status = find("[role=status]", this.element);
  #list = find("[data-techniques]", this.element);

  /** @param {string} text @param {() => void} [onRetry] */
  showMessage(text, onRetry) {
    this.#status.replaceChildren(`${text} `, onRetry ? button("Try again", onRetry) : "");
    this.#list.replaceChildren();
  }

  /** @param {Step[]} steps @param {Record<string, string>} names @param {(step: Step) => void} onChoose */
  showSteps(steps, names, onChoose) {
    const techniques = [...new Set(steps.map((step) => step.technique))];
    const count = techniques.length === 1 ? "One technique applies" : `${techniques.length} techniques apply`;
    this.showMessage(
      techniques.length > 0
        ? `${count} to the board as it is drawn. Each lists its simplest steps, up to 12.`
        : "No technique applies here.",
    );
    for (const technique of techniques) {
      const own = steps.filter((step) => step.technique === technique);
      const choices = make("div", { className: "button-row" }, ...own.map((step) => this.#choice(step, onChoose)));
      this.#list.append(
        make(
          "details",
          {},
          make("summary", {}, `${names[technique]} `, make("small", {}, String(own.length))),
          choices,
        ),
      );
    }
  }

  clearChoice() {
    for (const choice of findAll("[aria-pressed]", this.#list)) setAria(choice, "pressed", false);
  }

  /** @param {Step} step @param {(step: Step) => void} onChoose */
  #choice(step, onChoose) {
    const choice = button(resultText(step), () => {
      this.clearChoice();
      setAria(choice, "pressed", true);
      onChoose(step);
    });
    setAria(choice, "pressed", false);
    return choice;
  }
}

/** @param {Step} step */
function resultText({ placements = [], eliminations = [] }) {
  const results = [
    ...placements.map((mark) => `${cellName(cellOf(mark))} = ${mark.digit}`),
    ...eliminations.map((mark) => `${cellName(cellOf(mark))} ≠ ${mark.digit}`),
  ];
  const more = results.length - MAX_RESULTS_NAMED;
  return results.slice(0, MAX_RESULTS_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
