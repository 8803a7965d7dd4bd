// A lesson's page: the arrows on its diagrams, and its exercise.

import { find, findAll } from "../../platform/dom.js";
import { drawArrows } from "../../ui/arrows.js";
import { BoardView } from "../../ui/board.js";
import { watchCellNames } from "../../ui/cell-names.js";
import { linkBoardToAnswerForm } from "../../ui/exercise.js";

export function startLesson() {
  watchCellNames();
  for (const diagram of findAll("[data-links]")) {
    drawArrows(find(".board", diagram), JSON.parse(diagram.dataset.links ?? "[]"));
  }
  for (const board of findAll("[data-practice] .board")) {
    linkBoardToAnswerForm(new BoardView(board), find(".answer", document, HTMLFormElement));
  }
  // This waits for the browser's jump to #practice, which would take the focus away again.
  addEventListener("load", () => setTimeout(() => findAll("[data-feedback]")[0]?.focus()));
}
