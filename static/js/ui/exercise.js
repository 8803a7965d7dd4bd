// A lesson's exercise: clicks and keys on its board fill in the answer form.

import { actionFor } from "../model/keys.js";
import { colOf, rowOf } from "../model/rules.js";
import { cellOf } from "../model/steps.js";
import { find, setAria } from "../platform/dom.js";

/** @param {import("./board.js").BoardView} board @param {HTMLFormElement} form */
export function linkBoardToAnswerForm(board, form) {
  const [row, col, digit] = form.querySelectorAll("select");
  let cursor = 0;

  function drawChoice() {
    const chosen = row.value && col.value ? cellOf({ row: Number(row.value), col: Number(col.value) }) : -1;
    board.cells.forEach((cell, index) => {
      const isChosen = index === chosen;
      cell.classList.toggle("selected", isChosen);
      setAria(cell, "selected", isChosen);
      for (const candidate of cell.querySelectorAll("i")) {
        candidate.classList.toggle("off", isChosen && candidate.textContent === digit.value);
      }
    });
    cursor = Math.max(0, chosen);
    board.moveCursor(cursor);
  }

  /** @param {number} cell @param {string} chosenDigit */
  function choose(cell, chosenDigit = "") {
    row.value = String(rowOf(cell) + 1);
    col.value = String(colOf(cell) + 1);
    digit.value = chosenDigit;
    drawChoice();
  }

  board.element.onclick = ({ target }) => {
    const cell = board.cellAt(target);
    const candidate = target instanceof Element ? target.closest("i") : null;
    if (cell >= 0) choose(cell, candidate?.textContent ?? "");
  };
  board.element.onkeydown = (event) => {
    const action = actionFor(event, cursor);
    if (event.key === "Enter") find("button", form).click();
    else if (action?.type === "move") choose(action.to);
    else if (action?.type === "digit") choose(cursor, String(action.digit));
    else return;
    event.preventDefault();
  };
  form.onchange = drawChoice;
  drawChoice();
}
