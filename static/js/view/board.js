// Draws any board. It takes over the markup of templates/partials/board.html.

import { CELLS, colOf, rowOf } from "../model/rules.js";
import { digitsOf } from "../model/square.js";
import { findAll, make } from "./dom.js";

/**
 * How one cell is to look. Marks and candidates are masks.
 * @typedef {object} Look
 * @property {number} digit
 * @property {boolean} given
 * @property {string[]} classes
 * @property {string[]} remarks What a screen reader is told after the value.
 * @property {number} [center]
 * @property {number} [corner]
 * @property {number} [color] 1 to 9.
 * @property {number} [lit] The digit to stress among the marks.
 * @property {number} [candidates]
 * @property {Record<number, string>} [rings] The class of each candidate that has one.
 */

/** @param {number} color */
export const colorLetter = (color) => String.fromCharCode(64 + color);

/** @param {number[]} digits @param {number[]} givens @returns {Look[]} */
export const plainLooks = (digits, givens) =>
  digits.map((digit, cell) => ({ digit, given: givens[cell] > 0, classes: [], remarks: [] }));

/** @param {Look[]} looks @param {number[]} cells @param {string} className @param {string} [remark] */
export function flag(looks, cells, className, remark) {
  for (const cell of cells) {
    looks[cell].classes.push(className);
    if (remark) looks[cell].remarks.push(remark);
  }
}

export class BoardView {
  /** What each cell was last drawn from, to leave alone those that have not changed. */
  #drawn = CELLS.map(() => "");

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.cells = findAll(".cell", element);
  }

  /** For a page that has no board from the server. @param {string} label */
  static markup(label) {
    const cell = (/** @type {number} */ index) => {
      const element = make("div", { className: "cell", role: "gridcell" });
      Object.assign(element.dataset, { row: rowOf(index) + 1, col: colOf(index) + 1, value: "" });
      return element;
    };
    const rows = CELLS.slice(0, 9).map((row) =>
      make("div", { role: "row" }, ...CELLS.slice(row * 9, row * 9 + 9).map(cell)),
    );
    return make(
      "div",
      { className: "board-frame" },
      make("div", { className: "board", role: "grid", ariaLabel: label }, ...rows),
    );
  }

  /** @param {Look[]} looks */
  draw(looks) {
    looks.forEach((look, index) => {
      const key = JSON.stringify(look);
      if (key === this.#drawn[index]) return;
      this.#drawn[index] = key;
      const cell = this.cells[index];
      cell.className = ["cell", ...(look.given ? ["given"] : []), ...look.classes].join(" ");
      cell.dataset.value = String(look.digit || "");
      if (look.color) cell.dataset.color = colorLetter(look.color);
      else delete cell.dataset.color;
      cell.ariaLabel = describe(index, look);
      if (this.element.role === "grid") {
        cell.ariaSelected = String(look.classes.includes("selected"));
        cell.ariaReadOnly = look.given ? "true" : null;
      }
      const content = contentOf(look);
      if (content.innerHTML !== cell.innerHTML) cell.replaceChildren(...content.childNodes);
    });
  }

  /** Makes this cell the board's one tab stop. @param {number} cursor */
  moveCursor(cursor, takeFocus = this.element.contains(document.activeElement)) {
    this.cells.forEach((cell, index) => (cell.tabIndex = index === cursor ? 0 : -1));
    if (takeFocus) this.cells[cursor].focus();
  }

  /** -1 outside the cells. @param {EventTarget | null} target */
  cellAt(target) {
    return this.cells.findIndex((cell) => target instanceof Node && cell.contains(target));
  }
}

/** @param {Look} look */
function contentOf({ digit, center = 0, corner = 0, candidates = 0, lit, rings = {} }) {
  if (digit) return make("div", {}, String(digit));
  /** @param {string} className @param {number} mask @param {(digit: number) => string} classOf */
  const layer = (className, mask, classOf) =>
    mask
      ? [
          make(
            "span",
            { className },
            ...digitsOf(mask).flatMap((mark) => [make("i", { className: classOf(mark) }, String(mark)), " "]),
          ),
        ]
      : [];
  const stress = (/** @type {number} */ mark) => (mark === lit ? "lit" : "");
  return make(
    "div",
    {},
    ...layer("center-marks", center, stress),
    ...layer("corner-marks", corner, stress),
    ...layer("candidates", candidates, (mark) => `d${mark} ${rings[mark] ?? ""}`),
  );
}

/** @param {number} cell @param {Look} look */
function describe(cell, { digit, given, center = 0, corner = 0, candidates = 0, color, remarks }) {
  /** @param {string} name @param {number[]} masks */
  const listed = (name, ...masks) => !digit && masks[0] && `${name} ${masks.flatMap(digitsOf).join(" ")}`;
  const parts = [
    `Row ${rowOf(cell) + 1}, column ${colOf(cell) + 1}`,
    digit || "blank",
    given && "given",
    // All that is written in the cell comes in one run, so that voice control can match it.
    listed("marks", center, corner),
    listed(center ? "in the corners" : "corner marks", corner),
    listed("candidates", candidates),
    color && `color ${colorLetter(color)}`,
  ];
  return [...parts, ...remarks].filter(Boolean).join(", ");
}
