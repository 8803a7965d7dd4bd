// The keys beside the board.

import { signName } from "../../model/shapes.js";
import { find, findAll, setAria, setText } from "../../platform/dom.js";
import { t } from "../../text.js";
import { colorLetter } from "../cell-styles.js";
import { sign } from "../signs.js";

/**
 * @param {HTMLElement} root
 * @param {import("../../model/board-input.js").BoardInput} input
 * @param {import("../../model/game.js").Mark[]} wrongDigits @param {boolean} usesShapes
 */
export function drawPalette(root, { game, mode, heldDigit }, wrongDigits, usesShapes) {
  const { digits, layout } = game;
  find("[data-palette]", root).dataset.mode = mode;
  for (const key of findAll("[data-digit]", root)) {
    const digit = Number(key.dataset.digit);
    setAria(key, "pressed", heldDigit === digit);
    if (!digit) continue;
    const { left, finished } = layout.digitProgress(digits, digit, wrongDigits);
    const face = mode === "color" ? colorLetter(digit) : signName(digit, usesShapes);
    // Replacing what is under a finger would lose its click.
    if (key.dataset.face !== face) find("span", key).replaceChildren(mode === "color" ? face : sign(digit, usesShapes));
    key.dataset.face = face;
    if (mode === "color") key.dataset.color = face;
    else delete key.dataset.color;
    setText(find("small", key), finished ? "✓" : String(left));
    key.classList.toggle("is-finished", finished);
    const label = mode === "color" ? t("palette-color", { face }) : t("palette-digit", { face, left, finished });
    setAria(key, "label", label);
  }
  const writesMarks = mode !== "digit" && mode !== "draw";
  setAria(find("[data-action=marks]", root), "pressed", writesMarks);
  const styles = find("[data-mark-styles]", root);
  styles.hidden = !writesMarks;
  for (const style of findAll("button", styles)) setAria(style, "pressed", style.dataset.mode === mode);
}
