// The list of every step that a position allows, by technique.

import { cellName, cellOf } from "../../model/steps.js";
import { button, find, findAll, make, setAria } from "../../platform/dom.js";
import { and, commas, t } from "../../text.js";

/** @typedef {import("../../model/steps.js").Step} Step */

const MAX_RESULTS_NAMED = 3;

export class AllStepsView {
  element = find("[data-all-steps]", document, HTMLDetailsElement);
  #status = find("[role=status]", this.element);
  #list = find("[data-techniques]", this.element);

  /** @param {string} text @param {() => void} [onRetry] */
  showMessage(text, onRetry) {
    this.#status.replaceChildren(`${text} `, onRetry ? button(t("study-retry"), onRetry) : "");
    this.#list.replaceChildren();
  }

  /** @param {Step[]} steps @param {Record<string, string>} names @param {(step: Step) => void} onChoose */
  showSteps(steps, names, onChoose) {
    const techniques = [...new Set(steps.map((step) => step.technique))];
    this.showMessage(t("study-count", { count: techniques.length }));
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
  const named = commas(results.slice(0, MAX_RESULTS_NAMED));
  return more > 0 ? and([named, t("cells-more", { count: more })]) : named;
}
