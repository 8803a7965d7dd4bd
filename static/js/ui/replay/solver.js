// How the solver's steps appear on the board.

import { candidatesAt } from "../../model/replay/timeline.js";
import { cellOf, isSingle, lessonPath } from "../../model/steps.js";
import { t } from "../../text.js";
import { addClass, addStepStyles, plainStyles } from "../cell-styles.js";

/**
 * @typedef {object} Start
 * @property {import("../../model/layout.js").Layout} layout
 * @property {number[]} givens
 * @property {number[]} digits The board before the step. At the start it has the wrong digits too.
 * @property {number[]} wrongCells
 * @property {boolean} showsCandidates
 */

/** @param {import("../../model/steps.js").Step | undefined} step */
export const needsCandidates = (step) => Boolean(step && !isSingle(step.technique) && lessonPath(step.technique));

/**
 * A step is drawn on the state before it, so that what it removes can be seen.
 * @param {Start} start @param {import("../../model/replay/timeline.js").SolveState} before
 * @param {import("../../model/steps.js").Step | undefined} step Undefined before the first step.
 * @param {import("./presenter.js").Showing["candidates"]} candidates With "none", a step that needs them still shows them.
 */
export function solverStyles(
  { layout, givens, digits, wrongCells, showsCandidates: isUsual },
  before,
  step,
  candidates,
) {
  const showsCandidates = candidates === "usual" ? isUsual : candidates === "all" || needsCandidates(step);
  const styles = plainStyles(digits, givens);
  styles.forEach((style, cell) => {
    // Behind a pattern, the colors of earlier steps would only distract.
    if (before.placedBy[cell] && !step?.eliminations) style.classes.push(`solved kind ${before.placedBy[cell]}`);
    if (showsCandidates && !style.digit) style.candidates = candidatesAt(layout, before, cell);
  });
  if (step) {
    addStepStyles(styles, layout, step);
    addClass(styles, (step.clears ?? []).map(cellOf), "undone backtrack", t("cell-taken-back"));
  } else {
    addClass(styles, wrongCells, "wrong", t("cell-wrong"));
  }
  return styles;
}
