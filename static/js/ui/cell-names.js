// Names such as r3c6 or "region 2" in a text. Touching one lights its cells on the board.

import { cellOf } from "../model/steps.js";
import { findAll, make } from "../platform/dom.js";
import { and, t } from "../text.js";

const CELL_NAME = /\br\dc\d\b/;

/** A pattern for a cell's name, or for any of the catalog's forms. @param {string} forms Between bars, with # for numbers. */
function namePattern(forms) {
  const escape = (/** @type {string} */ text) => text.replace(/[$()*+.?[\\\]^{}]/g, "\\$&");
  const numbers = `\\d(?:(?:${escape(`${t("list-separator")}|${and(["", ""])}`)})\\d)*`;
  return new RegExp(`(${CELL_NAME.source}|${escape(forms).replaceAll("#", numbers)})`, "i");
}

/** The text, with each name in an element of its own. @param {string} text */
export const withCellNames = (text) =>
  text
    .split(namePattern(t("board-region-forms")))
    .map((part, index) => (index % 2 ? make("span", { className: "cell-name" }, part) : part));

/** @param {string} text */
export const namesCells = (text) => namePattern(t("board-line-forms")).test(text);

/** Also finds the names in the server's texts. */
export function watchCellNames() {
  for (const element of findAll("[data-names-cells]"))
    element.replaceChildren(...withCellNames(element.textContent ?? ""));
  for (const type of ["pointerover", "click"]) document.addEventListener(type, lightNamedCells);
}

/** @param {Event} event */
function lightNamedCells({ target, type }) {
  for (const cell of findAll("[data-named]")) delete cell.dataset.named;
  const name = target instanceof Element ? target.closest(".cell-name") : null;
  const board = name && nearestBoard(name);
  if (!name || !board) return;
  const numbers = (name.textContent?.match(/\d/g) ?? []).map(Number);
  const isRegion = !CELL_NAME.test(name.textContent ?? "");
  findAll(".cell", board).forEach((cell, index) => {
    const region = (board.dataset.regions?.charCodeAt(index) ?? 0) - "A".charCodeAt(0) + 1;
    const place = cellOf({ row: Number(cell.dataset.row), col: Number(cell.dataset.col) });
    if (isRegion ? !numbers.includes(region) : place !== cellOf({ row: numbers[0], col: numbers[1] })) return;
    cell.dataset.named = "";
    if (type === "click") cell.scrollIntoView({ block: "nearest" });
  });
}

/** @param {Element | null} element @returns {HTMLElement | undefined} */
const nearestBoard = (element) =>
  element ? (findAll(".board", element)[0] ?? nearestBoard(element.parentElement)) : undefined;
