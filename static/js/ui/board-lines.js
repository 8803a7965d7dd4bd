// The heavy lines and the backgrounds of a board whose rules change in the page. The server draws all others.

import { colOf, rowOf } from "../model/rules.js";
import { makeSvg } from "../platform/dom.js";
import { cageLayers } from "./cage-lines.js";

/** @typedef {import("../model/layout.js").Layout} Layout */

/** A cell is 10 wide. @param {Layout} layout */
export function linesOf({ side, cells, boxes, hasDiagonals, cages }) {
  const width = side * 10;
  const bordersOf = (/** @type {number} */ cell) => {
    const corner = `M${colOf(cell) * 10} ${rowOf(cell) * 10}`;
    const left = colOf(cell) > 0 && boxes[cell - 1] !== boxes[cell] ? `${corner}v10` : "";
    return rowOf(cell) > 0 && boxes[cell - 9] !== boxes[cell] ? `${left}${corner}h10` : left;
  };
  return makeSvg(
    "svg",
    { class: "lines", viewBox: `0 0 ${width} ${width}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    makeSvg("path", { class: "diagonals", d: hasDiagonals ? `M0 0L${width} ${width}M0 ${width}L${width} 0` : "" }),
    makeSvg("path", { class: "borders", d: cells.map(bordersOf).join("") }),
    ...cageLayers(cages),
  );
}

/** @param {Layout} layout @param {number} cell */
export function isTinted(layout, cell) {
  if (layout.hasDiagonals) return layout.diagonalsOf(cell).length > 0;
  const [box, across] = [layout.boxes[cell], layout.side === 9 ? 3 : 2];
  return !layout.regions && !layout.constraints && (Math.floor(box / across) + (box % across)) % 2 === 0;
}
