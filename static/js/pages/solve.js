import { parseGrid } from "../model/progress.js";
import { Timeline, afterStep, candidatesIn, solveStart } from "../model/replay/timeline.js";
import { cellOf, isSingle, lessonPath } from "../model/steps.js";
import { BoardView, flag, plainLooks } from "../view/board.js";
import { find, pageData } from "../view/dom.js";
import { drawArrows, paintStep } from "../view/picture.js";
import { startReplay } from "../view/replay/controls.js";
import { startWidgets } from "../view/widgets.js";

/** @typedef {import("../model/steps.js").Step} Step */
/** @typedef {{puzzle: string, board: string, wrong: import("../model/steps.js").Place[], expert: boolean, names: Record<string, string>}} Setup */

/** @param {Setup} setup @param {Step[]} steps */
function replay({ puzzle, board, wrong, expert, names }, steps) {
  const [givens, asked, wrongCells] = [parseGrid(puzzle), parseGrid(board), wrong.map(cellOf)];
  const timeline = new Timeline(
    solveStart(asked.map((digit, cell) => (wrongCells.includes(cell) ? 0 : digit))),
    steps,
    afterStep,
  );
  const view = new BoardView(find(".stage .board"));

  /** A step is drawn on the position before it, so that what it removes can be seen. @param {number} position */
  function draw(position) {
    const [state, step] = [timeline.at(Math.max(0, position - 1)), steps[position - 1]];
    const looks = plainLooks(step ? state.digits : asked, givens);
    looks.forEach((look, cell) => {
      // Behind a pattern, the colors of earlier steps would only distract.
      if (state.placedBy[cell] && !step?.eliminations) look.classes.push(`solved kind ${state.placedBy[cell]}`);
      if (expert && !look.digit) look.candidates = candidatesIn(state, cell);
    });
    if (step) {
      paintStep(looks, step);
      flag(looks, (step.clears ?? []).map(cellOf), "undone backtrack", "taken back");
    } else {
      flag(looks, wrongCells, "wrong", "not the solution's digit");
    }
    view.draw(looks);
    drawArrows(view.element, step?.links);
  }

  const entries = steps.map(({ technique, text }) => ({
    kind: technique,
    name: names[technique],
    text,
    folds: expert && isSingle(technique),
    lesson: lessonPath(technique),
  }));
  // Even the longest solve is over in a few minutes.
  startReplay({ entries, draw, speed: Math.max(expert ? 1 : 2, steps.length / 40), ending: "Solved!" });
}

startWidgets();
if (document.getElementById("steps")) replay(pageData("setup"), pageData("steps"));
