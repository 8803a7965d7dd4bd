// What Check and Hint show on the board.

import { maskOf } from "../../model/cell-state.js";
import { parseGrid } from "../../model/progress.js";
import { cellOf, isSingle } from "../../model/steps.js";
import { addClass, addStepStyles, shadeUnits } from "../cell-styles.js";

/** @typedef {import("../cell-styles.js").CellStyle} CellStyle */
/** @typedef {import("../../model/hints.js").Stage} Stage */

/** @param {CellStyle[]} styles @param {Stage | null} stage @param {import("../../model/game.js").Mark[]} wrongDigits */
export function addHintStyles(styles, stage, wrongDigits) {
  for (const { cell, digit } of wrongDigits) {
    const isStillPlaced = styles[cell].digit === digit;
    const isClash = styles[cell].classes.includes("clash");
    if (isStillPlaced && !isClash) addClass(styles, [cell], "wrong", "not the solution's digit");
  }
  if (stage?.name === "lost-digit") addClass(styles, stage.cells, "differs", "the marks lack the right digit");
  if (stage?.name === "nudge") shadeUnits(styles, stage.guides[stage.index].units);
  if (stage?.name === "explanation") addExplanationStyles(styles, stage);
}

/** The links to draw as arrows. @param {Stage | null} stage */
export const hintLinks = (stage) => (stage?.name === "explanation" ? stage.steps[stage.index].links : []);

/**
 * The step's shading and candidates replace the player's own while it is shown.
 * @param {CellStyle[]} styles @param {import("../../model/hints.js").StepCursor} cursor
 */
function addExplanationStyles(styles, { steps, guides, index }) {
  const step = steps[index];
  const showsCandidates = steps.length > 1 || !isSingle(step.technique);
  styles.forEach((style, cell) => {
    style.color = 0;
    style.classes = [];
    if (showsCandidates) {
      style.center = 0;
      style.corner = 0;
      style.candidates = maskOf(parseGrid(guides[index].candidates[cell]));
    }
  });
  // The cell is shaded, but its digit is left for the player to place.
  addStepStyles(styles, { ...step, placements: [] });
  addClass(styles, (step.placements ?? []).map(cellOf), `placed ${step.technique}`, "the hint's cell");
}
