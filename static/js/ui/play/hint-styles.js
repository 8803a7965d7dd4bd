// What Check and Hint show on the board.

import { maskOf } from "../../model/cell-state.js";
import { parseGrid } from "../../model/progress.js";
import { cellOf, isSingle } from "../../model/steps.js";
import { t } from "../../text.js";
import { addClass, addStepStyles, shadeUnits } from "../cell-styles.js";

/** @typedef {import("../../model/layout.js").Layout} Layout */
/** @typedef {import("../cell-styles.js").CellStyle} CellStyle */
/** @typedef {import("../../model/hints.js").Stage} Stage */

/**
 * @param {CellStyle[]} styles @param {Layout} layout
 * @param {{stage: Stage | null, wrongDigits: import("../../model/game.js").Mark[], isSimple: boolean}} shown
 */
export function addHintStyles(styles, layout, { stage, wrongDigits, isSimple }) {
  // The simple words say that whatever is red is wrong.
  if (isSimple && stage?.name === "wrong") {
    for (const style of styles) style.classes = style.classes.filter((name) => name !== "clash");
  }
  for (const { cell, digit } of wrongDigits) {
    const isStillPlaced = styles[cell].digit === digit;
    const isMarked = styles[cell].classes.some((name) => name === "clash" || name === "wrong");
    if (isStillPlaced && !isMarked) addClass(styles, [cell], "wrong", t("cell-wrong"));
  }
  if (stage?.name === "lost-digit") addClass(styles, stage.cells, "differs", t("cell-lost-digit"));
  if (stage?.name === "nudge") addNudgeStyles(styles, layout, stage, isSimple);
  if (stage?.name === "explanation") addExplanationStyles(styles, layout, stage, isSimple);
}

/**
 * @param {CellStyle[]} styles @param {Layout} layout @param {import("../../model/hints.js").StepCursor} cursor
 * @param {boolean} isSimple
 */
function addNudgeStyles(styles, layout, { steps, guides, index }, isSimple) {
  const { technique, placements = [] } = steps[index];
  if (!isSimple || technique !== "naked-single") return shadeUnits(styles, layout, guides[index].units);
  const cell = cellOf(placements[0]);
  addClass(styles, layout.peers[cell], "in-unit", t("cell-yellow"));
  addClass(styles, [cell], "asked", t("cell-asked"));
}

/** The links to draw as arrows. Null unless a step has taken the board over. @param {Stage | null} stage */
export const hintLinks = (stage) => (stage?.name === "explanation" ? (stage.steps[stage.index].links ?? []) : null);

/**
 * The step's shading and candidates replace the player's own while it is shown.
 * @param {CellStyle[]} styles @param {Layout} layout @param {import("../../model/hints.js").StepCursor} cursor
 * @param {boolean} isSimple
 */
function addExplanationStyles(styles, layout, { steps, guides, index }, isSimple) {
  const step = steps[index];
  const showsCandidates = steps.length > 1 || !isSingle(step.technique);
  const candidates = layout.spread(guides[index].candidates, "");
  styles.forEach((style, cell) => {
    style.color = 0;
    style.classes = [];
    style.candidateClasses = {};
    if (showsCandidates) {
      style.center = 0;
      style.corner = 0;
      style.candidates = maskOf(parseGrid(candidates[cell]));
    }
  });
  // The cell is shaded, but its digit is left for the player to place.
  addStepStyles(styles, layout, { ...step, placements: [] });
  const placed = (step.placements ?? []).map(cellOf);
  addClass(styles, placed, `placed ${step.technique}`, t("cell-hinted"));
  if (isSimple) addClass(styles, placed, "asked", t("cell-asked"));
}
