// How candidates at fixed places, drawings, filters and tentative digits appear on a game's board.

import { shownDrawings, tentativeCells } from "../../model/aid-moves.js";
import { FILLED, colorsIn, filtersIn, linksIn } from "../../model/aids.js";
import { bit, digitsOf } from "../../model/cell-state.js";
import { cellName, placeOf } from "../../model/steps.js";
import { t } from "../../text.js";
import { addCandidateClass, addClass, colorLetter } from "../cell-styles.js";

/** @typedef {import("../cell-styles.js").CellStyle} CellStyle */
/** @typedef {import("../../model/board-input.js").BoardInput} BoardInput */

/** @param {CellStyle[]} styles @param {BoardInput} input @param {import("./settings-dialog.js").Settings} settings */
export function addAidStyles(styles, input, settings) {
  const { game, pen, mode } = input;
  addClass(styles, tentativeCells(game), "tentative", t("cell-tentative"));
  addFilterStyles(styles, game);

  const drawings = shownDrawings(game);
  const wantsFixed = settings.marks === "fixed" || (settings.marks === "auto" && game.aids.has(FILLED));
  if (wantsFixed || mode === "draw" || drawings.length > 0) styles.forEach(fixPlaces);

  for (const { cell, digit, color } of colorsIn(drawings)) {
    addCandidateClass(styles[cell], digit, `ink ink-${colorLetter(color)}`);
    styles[cell].remarks.push(t("cell-mark-color", { digit, letter: colorLetter(color) }));
  }
  for (const { from, to, strong } of linksIn(drawings)) {
    for (const [near, far] of [
      [from, to],
      [to, from],
    ]) {
      addCandidateClass(styles[near.cell], near.digit, "linked");
      styles[near.cell].remarks.push(
        t("cell-link", { strong, from: near.digit, to: far.digit, cell: cellName(far.cell) }),
      );
    }
  }
  if (pen.start) addCandidateClass(styles[pen.start.cell], pen.start.digit, "link-start");
}

/** Corner marks take their digits' places too, and are underlined there. @param {CellStyle} style */
function fixPlaces(style) {
  const { center = 0, corner = 0, highlightedMark = 0 } = style;
  if (style.digit || (center | corner) === 0) return;
  Object.assign(style, { candidates: center | corner, center: 0, corner: 0 });
  style.classes.push("has-own-candidates");
  for (const digit of digitsOf(corner)) addCandidateClass(style, digit, "corner");
  if (corner) style.remarks.push(t("cell-in-corners", { digits: digitsOf(corner).join(" ") }));
  if (highlightedMark) addCandidateClass(style, highlightedMark, "lit");
}

/** With both filters on, a cell must pass both. @param {CellStyle[]} styles @param {import("../../model/game.js").Game} game */
function addFilterStyles(styles, game) {
  const { digit, pairs } = filtersIn(game.aids);
  if (!digit && !pairs) return;
  const passes = (/** @type {number} */ marks) =>
    (!digit || marks & bit(digit)) && (!pairs || digitsOf(marks).length === 2);
  const cells = game.layout.cells.filter((cell) => passes(game.marksOf(cell)));
  addClass(styles, cells, "filtered", t("cell-filtered"));
  if (digit) styles.forEach((style, cell) => (style.highlightedMark = cells.includes(cell) ? digit : 0));
}

/** The links to draw. @param {import("../../model/game.js").Game} game @returns {import("../../model/steps.js").Link[]} */
export function drawnLinks(game) {
  /** @param {import("../../model/aids.js").Candidate} candidate */
  const endAt = ({ cell, digit }) => [{ ...placeOf(cell), digit }];
  return linksIn(shownDrawings(game)).map(({ from, to, strong }) => ({ from: endAt(from), to: endAt(to), strong }));
}
