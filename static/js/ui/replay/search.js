// How a recursive search appears on the board.

import { maskOf } from "../../model/cell-state.js";
import { placedBy } from "../../model/replay/calls.js";
import { t } from "../../text.js";
import { addClass, plainStyles, shadeUnits } from "../cell-styles.js";

/** @typedef {import("../../model/replay/calls.js").Search} Search */
/** @typedef {import("../../model/layout.js").Layout} Layout */

/** The board alone, with the search's digits. @param {number[]} givens @param {Search} search @param {number} position */
export function placedStyles(givens, search, position, colorsByKind = search.placesSingles) {
  const styles = plainStyles(givens, givens);
  for (const { kind, cell, digit } of search.placedAt(position)) {
    styles[cell].digit = digit;
    if (colorsByKind) styles[cell].classes.push(`solved kind ${kind}`);
  }
  return styles;
}

/**
 * @param {{layout: Layout, givens: number[]}} puzzle @param {Search} search @param {number} position
 * @param {import("./presenter.js").Showing} showing
 */
export function searchStyles({ layout, givens }, search, position, { isAsking, candidates }) {
  const styles = placedStyles(givens, search, position);
  const digits = styles.map(({ digit }) => digit);
  const line = search.lines[position - 1];
  if (candidates === "all") {
    for (const cell of layout.blanks(digits)) styles[cell].candidates = maskOf(layout.candidates(digits, cell));
  }
  if (!line || isAsking || (position === search.lines.length && line.name === "succeed")) return styles;

  const { name, call, child, single } = line;
  if (single) {
    addClass(styles, [single.cell], name === "single" ? `placed ${single.kind}` : "pattern", t("cell-of-step"));
  } else if (name === "undo" && child) {
    for (const { cell, digit } of placedBy(child, position)) {
      styles[cell].digit = digit;
      addClass(styles, [cell], "undone backtrack", t("cell-taken-back"));
    }
    addClass(styles, [call.cell], "placed");
  } else if (name === "dead" && call.deadEnd?.unit) {
    shadeUnits(styles, layout, [call.deadEnd.unit]);
  } else if (call.failedAt === position) {
    addClass(styles, [call.deadEnd?.cell ?? call.cell], "stuck", t("cell-stuck"));
  } else if (call.pickedAt <= position && call.cell >= 0) {
    addClass(styles, [call.cell], name === "place" ? "placed place" : "pattern", t("cell-of-call"));
    if (candidates === "usual") styles[call.cell].candidates = maskOf(call.digitsAt(position).left);
  }
  return styles;
}
