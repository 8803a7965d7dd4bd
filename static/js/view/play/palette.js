import { tally } from "../../model/rules.js";
import { colorLetter } from "../board.js";
import { find, findAll, setText } from "../dom.js";

/** @param {HTMLElement} root @param {import("../../model/game.js").Game} game @param {import("../../model/controls.js").Controls} controls */
export function drawPalette(root, game, { mode, held }) {
  const digits = game.digits;
  find("[data-palette]", root).dataset.mode = mode;
  for (const key of findAll("[data-digit]", root)) {
    const digit = Number(key.dataset.digit);
    key.ariaPressed = String(held === digit);
    if (!digit || !key.firstChild) continue;
    const { left, finished } = tally(digits, digit);
    const face = mode === "color" ? colorLetter(digit) : String(digit);
    key.firstChild.textContent = `${face} `;
    if (mode === "color") key.dataset.color = face;
    else delete key.dataset.color;
    setText(find("small", key), finished ? "✓" : String(left));
    key.classList.toggle("is-finished", finished);
    key.ariaLabel = mode === "color" ? `Color ${face}` : `${digit}, ${finished ? "finished" : `${left} left`}`;
  }
  find("[data-action=marks]", root).ariaPressed = String(mode !== "digit");
  const styles = find("[data-mark-styles]", root);
  styles.hidden = mode === "digit";
  for (const style of findAll("button", styles)) style.ariaPressed = String(style.dataset.mode === mode);
}
