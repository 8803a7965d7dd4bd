// Check and Hint without the server, from a puzzle's solution and the solver's steps.

import { parseGrid } from "./progress.js";
import { cellOf, placeOf } from "./steps.js";

/** @typedef {{solution: string, solve: {steps: import("./steps.js").Step[], guides: import("./hints.js").Guide[]}}} PackedSteps */

/** @param {PackedSteps} packed @param {number[]} digits @returns {import("./hints.js").CheckReply} */
export function checkFrom(packed, digits) {
  const solution = parseGrid(packed.solution);
  return { wrong: digits.flatMap((digit, cell) => (digit && digit !== solution[cell] ? [placeOf(cell)] : [])) };
}

/**
 * The solver's first digit that the player lacks, with the steps since its last. The player has all that these build on.
 * @param {PackedSteps} packed @param {number[]} digits @param {import("./layout.js").Layout} layout
 * @returns {import("./hints.js").HintReply}
 */
export function hintFrom(packed, digits, layout) {
  const { wrong } = checkFrom(packed, digits);
  if (wrong.length > 0) return { kind: "mistake", cells: wrong };

  const { steps, guides } = packed.solve;
  const isOpen = (/** @type {import("./steps.js").Mark} */ mark) =>
    !digits[cellOf(mark)] && !layout.sees(digits, cellOf(mark), mark.digit);
  const last = steps.findIndex((step) => step.placements?.some(isOpen));
  const first = steps.slice(0, last).findLastIndex((step) => step.placements?.length) + 1;
  const isShown = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    index === last || (first <= index && index < last && Boolean(steps[index].eliminations?.some(isOpen)));
  // The player's own digits rule out candidates that the solver still had.
  const narrowed = (/** @type {string[]} */ candidates) =>
    layout.cells.map((cell, index) =>
      [...candidates[index]].filter((digit) => isOpen({ ...placeOf(cell), digit: Number(digit) })).join(""),
    );
  return {
    kind: "step",
    steps: steps.filter(isShown),
    guides: guides.filter(isShown).map((guide) => ({ ...guide, candidates: narrowed(guide.candidates) })),
  };
}
