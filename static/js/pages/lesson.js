import { actionFor } from "../model/keys.js";
import { colOf, rowOf } from "../model/rules.js";
import { BoardView } from "../view/board.js";
import { find, findAll } from "../view/dom.js";
import { drawArrows } from "../view/picture.js";

/** Lets the board fill in the answer form. @param {BoardView} board */
function answerOnBoard(board) {
  const form = find(".answer", document, HTMLFormElement);
  const [row, col, digit] = form.querySelectorAll("select");
  let cursor = 0;

  function showChoice() {
    const chosen = row.value && col.value ? (Number(row.value) - 1) * 9 + Number(col.value) - 1 : -1;
    board.cells.forEach((cell, index) => {
      cell.classList.toggle("selected", index === chosen);
      cell.ariaSelected = String(index === chosen);
      for (const candidate of cell.querySelectorAll("i"))
        candidate.classList.toggle("off", index === chosen && candidate.textContent === digit.value);
    });
    cursor = Math.max(0, chosen);
    board.moveCursor(cursor);
  }

  /** @param {number} cell @param {string} chosenDigit */
  function choose(cell, chosenDigit = "") {
    [row.value, col.value, digit.value] = [String(rowOf(cell) + 1), String(colOf(cell) + 1), chosenDigit];
    showChoice();
  }

  board.element.onclick = ({ target }) => {
    const candidate = target instanceof Element ? target.closest("i")?.textContent : "";
    if (board.cellAt(target) >= 0) choose(board.cellAt(target), candidate ?? "");
  };
  board.element.onkeydown = (event) => {
    const action = actionFor(event, cursor);
    if (event.key === "Enter") form.requestSubmit();
    else if (action?.type === "move") choose(action.to);
    else if (action?.type === "digit") choose(cursor, String(action.digit));
    else return;
    event.preventDefault();
  };
  form.onchange = showChoice;
  showChoice();
}

for (const diagram of findAll("[data-links]"))
  drawArrows(find(".board", diagram), JSON.parse(diagram.dataset.links ?? "[]"));
for (const board of findAll("[data-practice] .board")) answerOnBoard(new BoardView(board));
// After the jump to #practice, which would take the focus away again.
addEventListener("load", () => setTimeout(() => findAll("[data-feedback]")[0]?.focus()));
