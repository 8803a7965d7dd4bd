// The solver's page: a replay of its steps.

import { parsePuzzle } from "../model/layout.js";
import { parseGrid } from "../model/progress.js";
import { Timeline, afterStep, solveStart } from "../model/replay/timeline.js";
import { cellOf, isSingle, lessonPath } from "../model/steps.js";
import { find } from "../platform/dom.js";
import { drawArrows } from "../ui/arrows.js";
import { BoardView } from "../ui/board.js";
import { solverStyles } from "../ui/replay/solver.js";
import { startReplay } from "./replay.js";

/**
 * @typedef {object} Setup
 * @property {string} puzzle
 * @property {string} board
 * @property {import("../model/steps.js").Place[]} wrong
 * @property {import("../model/steps.js").Mark[]} ruled_out The candidates that the player's marks have removed.
 * @property {boolean} expert
 * @property {Record<string, string>} names The name of each technique.
 */

/** @param {Setup} setup @param {import("../model/steps.js").Step[]} steps */
export function startSolver({ puzzle, board, wrong, ruled_out: ruledOut, expert, names }, steps) {
  const digits = parseGrid(board);
  const wrongCells = wrong.map(cellOf);
  const start = { ...parsePuzzle(puzzle), digits, wrongCells, showsCandidates: expert };
  const correctDigits = digits.map((digit, cell) => (wrongCells.includes(cell) ? 0 : digit));
  const timeline = new Timeline(solveStart(correctDigits, ruledOut), steps, afterStep);
  const view = new BoardView(find(".stage .board"));

  /** @param {number} position */
  function drawBoard(position) {
    const step = steps[position - 1];
    view.draw(solverStyles(start, timeline.at(Math.max(0, position - 1)), step));
    drawArrows(view.element, step?.links);
  }

  const entries = steps.map(({ technique, text }) => ({
    kind: technique,
    name: names[technique],
    text,
    folds: expert && isSingle(technique),
    lesson: lessonPath(technique),
  }));
  // The speed grows with the number of steps, so that even the longest solve is over in a few minutes.
  const speed = Math.max(expert ? 1 : 2, steps.length / 40);
  startReplay({ grid: puzzle, entries, drawBoard, speed, ending: "Solved!" });
}
