// The keys beside the board.

import { digitProgress } from "../../model/rules.js";
import { find, findAll, setAria, setText } from "../../platform/dom.js";
import { colorLetter } from "../cell-styles.js";

/**
 * @param {HTMLElement} root
 * @param {{digits: number[], mode: import("../../model/board-input.js").Mode, heldDigit: number | null}} state
 * @param {import("../../model/game.js").Mark[]} wrongDigits
 */
export function drawPalette(root, { digits, mode, heldDigit }, wrongDigits) {
  find("[data-palette]", root).dataset.mode = mode;
  for (const key of findAll("[data-digit]", root)) {
    const digit = Number(key.dataset.digit);
    setAria(key, "pressed", heldDigit === digit);
    if (!digit || !key.firstChild) continue;
    const { left, finished } = digitProgress(digits, digit, wrongDigits);
    const face = mode === "color" ? colorLetter(digit) : String(digit);
    key.firstChild.textContent = `${face} `;
    if (mode === "color") key.dataset.color = face;
    else delete key.dataset.color;
    setText(find("small", key), finished ? "✓" : String(left));
    key.classList.toggle("is-finished", finished);
    setAria(key, "label", mode === "color" ? `Color ${face}` : `${digit}, ${finished ? "finished" : `${left} left`}`);
  }
  setAria(find("[data-action=marks]", root), "pressed", mode !== "digit");
  const styles = find("[data-mark-styles]", root);
  styles.hidden = mode === "digit";
  for (const style of findAll("button", styles)) setAria(style, "pressed", style.dataset.mode === mode);
}
