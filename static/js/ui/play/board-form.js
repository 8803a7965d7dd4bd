// The board is a plain form until the script arrives, which can take a while on a slow connection.

import { find, findAll } from "../../platform/dom.js";

/**
 * The digits that the player has typed into the form, or that the browser has put back after a Save that failed.
 * @param {import("../board.js").BoardView} board
 */
export function typedDigits(board) {
  const inputs = [...board.element.querySelectorAll("input")];
  const typed = inputs.filter(
    ({ value, defaultValue }) => value !== defaultValue && board.layout.digits.includes(Number(value)),
  );
  return typed.map((input) => ({ cell: board.cellAt(input), digit: Number(input.value) }));
}

export function disableBoardForm() {
  for (const notice of findAll("[data-form-only]")) notice.remove();
  find("#boardForm").onsubmit = (event) => event.preventDefault();
}
