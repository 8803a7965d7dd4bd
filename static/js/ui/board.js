// Draws any board. It takes over the markup of templates/partials/board.html.

import { digitsOf } from "../model/cell-state.js";
import { CELLS, colOf, rowOf } from "../model/rules.js";
import { findAll, make, setAria } from "../platform/dom.js";
import { colorLetter } from "./cell-styles.js";

/** @typedef {import("./cell-styles.js").CellStyle} CellStyle */

export class BoardView {
  /** What each cell was last drawn from, to leave alone those that have not changed. */
  #lastDrawn = CELLS.map(() => "");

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
      make("div", { className: "board", role: "grid", "aria-label": label }, ...rows),
    );
  }

  /** @param {CellStyle[]} styles */
  draw(styles) {
    styles.forEach((style, index) => {
      const key = JSON.stringify(style);
      if (key === this.#lastDrawn[index]) return;
      this.#lastDrawn[index] = key;
      const cell = this.cells[index];
      cell.className = [style.given ? "cell given" : "cell", ...style.classes].join(" ");
      cell.dataset.value = String(style.digit || "");
      if (style.color) cell.dataset.color = colorLetter(style.color);
      else delete cell.dataset.color;
      setAria(cell, "label", describe(index, style));
      if (this.element.getAttribute("role") === "grid") {
        setAria(cell, "selected", style.classes.includes("selected"));
        setAria(cell, "readonly", style.given ? "true" : null);
      }
      const content = contentOf(style);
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

/** @param {CellStyle} style */
function contentOf({
  digit,
  center = 0,
  corner = 0,
  candidates = 0,
  highlightedMark,
  candidateClasses = {},
  labels = [],
}) {
  if (digit) return make("div", {}, String(digit));
  const markClass = (/** @type {number} */ mark) => (mark === highlightedMark ? "lit" : "");
  const candidateClass = (/** @type {number} */ mark) => `d${mark} ${candidateClasses[mark] ?? ""}`;
  const content = make("div");
  const crowding = corner ? " with-corners" : digitsOf(center).length > 4 ? " is-many" : "";
  if (center) content.append(markLayer(`center-marks${crowding}`, center, markClass));
  if (corner) content.append(markLayer("corner-marks", corner, markClass));
  if (candidates) {
    const layer = markLayer("candidates", candidates, candidateClass);
    layer.append(...labels.map(labelBadge));
    content.append(layer);
  }
  return content;
}

/** @param {string} label */
function labelBadge(label) {
  const badge = make("b");
  badge.dataset.label = label;
  return badge;
}

/** @param {string} className @param {number} mask @param {(digit: number) => string} classOf */
function markLayer(className, mask, classOf) {
  const layer = make("span", { className });
  for (const mark of digitsOf(mask)) layer.append(make("i", { className: classOf(mark) }, String(mark)), " ");
  return layer;
}

/** The cell's label for a screen reader. @param {number} cell @param {CellStyle} style */
function describe(cell, { digit, given, center = 0, corner = 0, candidates = 0, color, remarks }) {
  const list = (/** @type {number[]} */ ...masks) => masks.flatMap(digitsOf).join(" ");
  const parts = [`Row ${rowOf(cell) + 1}, column ${colOf(cell) + 1}`, digit || "blank"];
  if (given) parts.push("given");
  if (!digit) {
    // The label repeats the cell's visible text without a break, so that voice control can match it.
    if (center) parts.push(`marks ${list(center, corner)}`);
    if (corner) parts.push(`${center ? "in the corners" : "corner marks"} ${list(corner)}`);
    if (candidates) parts.push(`candidates ${list(candidates)}`);
  }
  if (color) parts.push(`color ${colorLetter(color)}`);
  return [...parts, ...remarks].join(", ");
}
