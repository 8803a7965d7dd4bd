// The import page's board, its buttons, and the panel that says how many solutions the grid has.

import { clashes } from "../model/rules.js";
import { cellOf } from "../model/steps.js";
import { find, findAll, setText } from "../platform/dom.js";
import { addClass, plainStyles } from "./cell-styles.js";

/**
 * @typedef {object} InspectResponse
 * @property {string} solutions "none", "one" or "many"; empty if the request failed.
 * @property {string} message
 * @property {import("../model/steps.js").Place[]} cells
 * @property {import("../model/steps.js").Mark} [clue]
 */

/** @param {{digits: number[], cursor: number}} editor @param {InspectResponse | null} inspection */
export function editorStyles({ digits, cursor }, inspection) {
  const styles = plainStyles(digits);
  const reported = inspection?.cells.map(cellOf) ?? [];
  addClass(styles, [cursor], "selected");
  addClass(styles, clashes(digits), "clash", "clashes");
  if (inspection?.solutions === "none") addClass(styles, reported, "wrong", "may be mistyped");
  if (inspection?.solutions === "many") addClass(styles, reported, "differs", "solutions differ here");
  return styles;
}

/** @param {string} path @param {string} grid */
export const urlWithGrid = (path, grid) => `${path}?puzzle=${grid.replaceAll(".", "0")}`;

/** Also points the panel's forms and links at the grid. @param {InspectResponse} inspection @param {string} grid */
export function showInspection({ solutions, message }, grid) {
  const panel = find("[data-verdict]");
  panel.dataset.verdict = solutions;
  setText(find("[data-message]"), message);
  for (const field of findAll("[name=puzzle], [name=chosen]", panel)) field.setAttribute("value", grid);
  for (const link of findAll("[data-link]", panel))
    link.setAttribute("href", urlWithGrid(link.dataset.link ?? "", grid));
}

/** Hides the offers to play and save, which still point at the grid before the last edit. */
export function hidePuzzleActions() {
  const panel = find("[data-verdict]");
  if (panel.dataset.verdict === "one") panel.dataset.verdict = "";
}

/** @param {(digit: number) => void} onDigit @param {Record<string, () => void>} actions By the name in `data-action`. */
export function watchEditorButtons(onDigit, actions) {
  for (const key of findAll("[data-digit]")) {
    // The focus stays on the board.
    key.onmousedown = (event) => event.preventDefault();
    key.onclick = () => onDigit(Number(key.dataset.digit));
  }
  for (const control of findAll("[data-action]")) control.onclick = actions[control.dataset.action ?? ""];
}

/** Text that is pasted anywhere on the page is submitted through the box that reads every format. */
export function submitPastedText() {
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    const isInField = event.target instanceof Element && event.target.matches("input, textarea");
    if (!text || isInField) return;
    find("#paste textarea", document, HTMLTextAreaElement).value = text;
    find("#paste button").click();
  });
}
