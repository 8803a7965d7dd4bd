// The cell styles of a game in play.

import { readField } from "../../model/cell-state.js";
import { t } from "../../text.js";
import { addClass, plainStyles } from "../cell-styles.js";

/**
 * @param {import("../../model/game.js").Game} game
 * @param {{selected: number[], highlightedDigit: number}} input
 * @param {import("./settings-dialog.js").Settings} settings
 */
export function gameStyles({ digits, givens, cellStates, layout }, { selected, highlightedDigit }, settings) {
  const highlighted = settings.same ? highlightedDigit : 0;
  const styles = plainStyles(digits, givens);
  styles.forEach((style, cell) => {
    style.center = readField(cellStates[cell], "center");
    style.corner = readField(cellStates[cell], "corner");
    style.color = readField(cellStates[cell], "color");
    style.highlightedMark = style.center || style.corner ? highlighted : 0;
  });
  if (settings.peers && selected.length === 1) addClass(styles, layout.peers[selected[0]], "peer");
  if (selected.length === 1) addClass(styles, layout.cageOf(selected[0])?.cells ?? [], "in-cage");
  if (highlighted) {
    const sameDigit = layout.cells.filter((cell) => digits[cell] === highlighted);
    addClass(styles, sameDigit, "same");
  }
  addClass(styles, selected, "selected");
  addClass(styles, layout.clashes(digits), "clash", t("cell-clashes"));
  return styles;
}
