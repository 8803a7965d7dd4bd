// Cell styles are the data that a board is drawn from. A page starts with plain ones and adds to them.

import { cellOf } from "../model/steps.js";
import { t } from "../text.js";

/** @typedef {import("../model/layout.js").Layout} Layout */
/**
 * How one cell is drawn. Marks and candidates are masks.
 * @typedef {object} CellStyle
 * @property {number} digit
 * @property {boolean} given
 * @property {string[]} classes
 * @property {string[]} remarks What a screen reader is told after the value.
 * @property {number} [center]
 * @property {number} [corner]
 * @property {number} [color] 1 to 9.
 * @property {number} [highlightedMark]
 * @property {number} [candidates]
 * @property {Record<number, string>} [candidateClasses] By digit, for the candidates that have a class.
 * @property {string[]} [labels] The letters of the sets that a step puts it in. They are drawn among its candidates.
 */

/** @param {number} color */
export const colorLetter = (color) => String.fromCharCode(64 + color);

/** @param {number[]} digits @param {number[]} [givens] @returns {CellStyle[]} */
export const plainStyles = (digits, givens = []) =>
  digits.map((digit, cell) => ({ digit, given: givens[cell] > 0, classes: [], remarks: [] }));

/** @param {CellStyle[]} styles @param {number[]} cells @param {string} className @param {string} [remark] */
export function addClass(styles, cells, className, remark) {
  for (const cell of cells) {
    styles[cell].classes.push(className);
    if (remark) styles[cell].remarks.push(remark);
  }
}

/** @param {CellStyle} style @param {number} digit @param {string} className */
export function addCandidateClass(style, digit, className) {
  const earlier = style.candidateClasses?.[digit];
  style.candidateClasses = { ...style.candidateClasses, [digit]: earlier ? `${earlier} ${className}` : className };
}

/** @param {CellStyle[]} styles @param {Layout} layout @param {import("../model/steps.js").Unit[]} units */
export function shadeUnits(styles, layout, units) {
  addClass(styles, [...new Set(units.flatMap((unit) => layout.cellsOf(unit)))], "in-unit", t("cell-yellow"));
}

/**
 * Adds a solver's step: its shading, its labels, its ringed and struck candidates, and the digits that it places.
 * @param {CellStyle[]} styles @param {Layout} layout @param {import("../model/steps.js").Step} step
 */
export function addStepStyles(styles, layout, step) {
  const { technique, units = [], cells = [], labels = [], marks = [], eliminations = [], placements = [] } = step;
  shadeUnits(styles, layout, units);
  for (const shaded of cells) addClass(styles, [cellOf(shaded)], shaded.role);
  for (const labeled of labels) {
    const style = styles[cellOf(labeled)];
    style.labels = [...(style.labels ?? []), labeled.label];
    style.remarks.push(t("cell-labeled", { letter: labeled.label }));
  }
  const struck = eliminations.map((mark) => ({ ...mark, role: "struck" }));
  for (const mark of [...marks, ...struck]) {
    const style = styles[cellOf(mark)];
    style.candidateClasses = { ...style.candidateClasses, [mark.digit]: mark.role };
    if (mark.role === "struck") style.remarks.push(t("cell-removed", { digit: mark.digit }));
  }
  for (const mark of placements) {
    styles[cellOf(mark)].digit = mark.digit;
    addClass(styles, [cellOf(mark)], `placed ${technique}`, t("cell-placed"));
  }
}
