// The dotted lines and the sums of cages that change in the page, as src/formats/cage_outline.rs places them.

import { colOf, rowOf } from "../model/rules.js";
import { makeSvg } from "../platform/dom.js";

/** @typedef {import("../model/cages.js").Cage} Cage */

// A cell is 10 wide.
const INSET = 0.8;
const SUM_SIZE = 2.9;
const SUM_HEIGHT = 3.2;
const FIGURE_WIDTH = 1.9;

/** @param {Cage[]} cages */
export function cageLayers(cages) {
  return [
    makeSvg("path", { class: "cages", d: cages.map(outlineOf).join("") }),
    makeSvg("g", { class: "sums" }, ...cages.map(sumOf)),
  ];
}

/** @param {Cage} cage */
function sumOf({ cells: [first], sum }) {
  const text = makeSvg("text", { x: colOf(first) * 10 + 0.6, y: rowOf(first) * 10 + 2.75, "font-size": SUM_SIZE });
  text.textContent = String(sum || "?");
  return text;
}

/** How far from a cell's middle a line runs: to a corner, on into the next cell, or around a bend. @param {boolean} hasNext @param {boolean} hasBend */
const reach = (hasNext, hasBend) => (hasNext ? 5 + Number(hasBend) * INSET : 5 - INSET);

/** @param {Cage} cage */
export function outlineOf({ cells, sum }) {
  let path = "";
  for (const cell of cells) {
    const [col, row] = [colOf(cell), rowOf(cell)];
    /** @param {number} across @param {number} down */
    const has = (across, down) => cells.some((other) => colOf(other) === col + across && rowOf(other) === row + down);
    /** @param {number} across @param {number} down */
    const at = (across, down) => `${(col * 10 + 5 + across).toFixed(1)} ${(row * 10 + 5 + down).toFixed(1)}`;
    for (const side of [-1, 1]) {
      const [offset, hasSum] = [side * (5 - INSET), side < 0 && cell === cells[0]];
      if (!has(0, side)) {
        const start = hasSum ? INSET + FIGURE_WIDTH * String(sum).length - 5 : -reach(has(-1, 0), has(-1, side));
        path += `M${at(start, offset)}L${at(reach(has(1, 0), has(1, side)), offset)}`;
      }
      if (!has(side, 0)) {
        const start = hasSum ? SUM_HEIGHT - 5 : -reach(has(0, -1), has(side, -1));
        path += `M${at(offset, start)}L${at(offset, reach(has(0, 1), has(side, 1)))}`;
      }
      // Cells that touch only at a corner are tied together there.
      if (has(side, 1) && !has(side, 0) && !has(0, 1)) path += `M${at(side * 3.4, 3.4)}L${at(side * 6.6, 6.6)}`;
    }
  }
  return path;
}
