// The editor's panel that says how many solutions the grid has, where a typo may be, and what has been changed.

import { cellName } from "../model/steps.js";
import { announce, button, find, findAll, make, setAria, setText } from "../platform/dom.js";
import { sentences, t } from "../text.js";
import { withCellNames } from "./cell-names.js";
import { guard } from "./stray-presses.js";

/** @typedef {import("../model/steps.js").Place} Place */
/** @typedef {{text: string, cells: Place[], marked: Place[], puzzle: string}} Typo */
/**
 * @typedef {object} Inspection
 * @property {string} solutions "one", "conflict", "none", "many" or "unknown"; empty if the request failed.
 * @property {string} message
 * @property {Place[]} cells
 * @property {import("../model/steps.js").Mark} [clue]
 * @property {Typo[]} typos
 * @property {boolean} [more_typos]
 * @property {boolean} [fits_diagonals]
 * @property {boolean} [canRetry] The request failed, and may work another time.
 */

/** @param {Inspection} inspection @param {(typo: Typo) => void} onFix */
export function showInspection({ solutions, message, typos, more_typos, fits_diagonals, canRetry }, onFix) {
  /** @param {Typo} typo @param {number} index */
  function row(typo, index) {
    const [id, fix] = [`typo-${index + 1}`, button(t("editor-fix-typo"), () => onFix(typo))];
    setAria(fix, "describedby", id);
    return make("p", { className: "typo" }, make("span", { id }, ...withCellNames(typo.text)), fix);
  }
  const panel = find("[data-verdict]");
  // Save and Play appear where Fix it, Try again or Add a clue has just been pressed.
  if (solutions === "one" && panel.dataset.verdict !== "one") guard(panel);
  panel.dataset.verdict = solutions;
  panel.toggleAttribute("data-fits-diagonals", fits_diagonals === true);
  const text = find("[data-message]");
  if (text.textContent !== message) text.replaceChildren(...withCellNames(message));
  const lead = more_typos ? t("editor-typos-more") : t("editor-typos", { count: typos.length });
  setText(find("[data-typos-lead]"), typos.length > 0 ? lead : "");
  find("[data-typos]").replaceChildren(...typos.map(row));
  find("[data-action=retry]").hidden = !canRetry;
}

/** Takes back the offers to play, save and fix, which were made for the grid before the last edit. */
export function withdrawInspection() {
  const panel = find("[data-verdict]");
  if (panel.dataset.verdict === "one") panel.dataset.verdict = "";
  for (const fix of findAll(".typo button", panel)) fix.toggleAttribute("disabled", true);
}

/** @param {import("../model/grid-editor.js").GridEditor} editor */
export function showChanges(editor) {
  const [panel, shown, text] = [find("[data-verdict]"), find("[data-changes]"), describeChanges(editor)];
  if (shown.textContent === text) return;
  shown.replaceChildren(...withCellNames(text));
  panel.toggleAttribute("data-has-changes", text !== "");
  // Other buttons come to stand where one has just been pressed.
  guard(panel);
  if (text) announce(sentences([text, t("editor-changed-compare")]));
}

/** As src/web/editor/changes.rs does. @param {import("../model/grid-editor.js").GridEditor} editor */
function describeChanges({ suggested, unsuggested, printed }) {
  const MAX_NAMED = 4;
  const [count, names] = [suggested.length, suggested.map(cellName)];
  if (count > MAX_NAMED) return t("editor-changed-many", { count, first: names[0], last: names[count - 1] });
  /** @param {number} index */
  function change(index) {
    const [cell, old, digit] = [cellName(index), unsuggested[index], printed[index]];
    if (!old) return t("editor-changed-added", { cell, digit });
    if (!digit) return t("editor-changed-removed", { cell, digit: old });
    return t("editor-changed-digit", { cell, old, new: digit });
  }
  return sentences(suggested.map(change));
}
