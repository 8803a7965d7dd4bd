// The row of tools for candidates, and the row of pens.

import { hasCheckpoint, hasMovedSinceCheckpoint, shownDrawings } from "../../model/aid-moves.js";
import { filtersIn } from "../../model/aids.js";
import { find, findAll, setAria, setEnabled, setText } from "../../platform/dom.js";
import { t } from "../../text.js";
import { guard } from "../stray-presses.js";

/** @param {string} name */
const tool = (name) => find(`[data-tools] [data-action=${name}]`, document, HTMLButtonElement);

/** @param {import("../../model/board-input.js").BoardInput} input @param {boolean} isOpen @param {() => void} onFocusLost */
export function drawTools(input, isOpen, onFocusLost) {
  const { game, pen, mode, picksFilter } = input;
  const row = find("[data-tools]");
  const hadFocus = row.contains(document.activeElement);
  const { digit, pairs } = filtersIn(game.aids);
  row.hidden = !isOpen;
  document.body.classList.toggle("has-tools", isOpen);

  setAria(tool("digitFilter"), "pressed", picksFilter || digit > 0);
  setText(find("b", tool("digitFilter")), picksFilter ? "?" : String(digit || "#"));
  setAria(tool("pairFilter"), "pressed", pairs);
  setAria(tool("draw"), "pressed", mode === "draw");
  setEnabled(tool("clearDrawings"), shownDrawings(game).length > 0, onFocusLost);
  drawCheckpointTools(row, game, onFocusLost);
  if (hadFocus && (!isOpen || document.activeElement?.matches("body, [hidden]"))) onFocusLost();

  find("[data-inks]").hidden = mode !== "draw";
  for (const ink of findAll("[data-ink]")) setAria(ink, "pressed", ink.dataset.ink === pen.ink);
  const tip = find("[data-tool-tip]");
  setText(tip, isOpen ? tipFor(input) : "");
  tip.hidden = !tip.textContent;
}

/** @param {HTMLElement} row @param {import("../../model/game.js").Game} game @param {() => void} onFocusLost */
function drawCheckpointTools(row, game, onFocusLost) {
  const isSet = hasCheckpoint(game);
  // Other buttons come to stand under the finger.
  if (tool("keep").hidden === isSet) guard(row);
  for (const name of ["keep", "return"]) tool(name).hidden = !isSet;
  for (const name of ["checkpoint", "tools"]) tool(name).hidden = isSet;
  setEnabled(tool("return"), isSet && hasMovedSinceCheckpoint(game), onFocusLost);
}

/** @param {import("../../model/board-input.js").BoardInput} input */
export function tipFor({ game, pen, mode, picksFilter }) {
  const { digit, pairs } = filtersIn(game.aids);
  const needsMarks = mode === "draw" || picksFilter || digit || pairs;
  if (needsMarks && game.layout.cells.every((cell) => !game.marksOf(cell))) return t("tool-tip-marks");
  if (picksFilter) return t("tool-tip-filter");
  if (mode === "draw") return pen.report || t("tool-tip-draw");
  return hasCheckpoint(game) ? t("tool-tip-checkpoint") : "";
}
