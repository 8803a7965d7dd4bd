// The editor's panel that says how many solutions the grid has, and where a typo may be.

import { button, find, findAll, make } from "../platform/dom.js";
import { t } from "../text.js";
import { withCellNames } from "./cell-names.js";
import { guard } from "./stray-presses.js";

/** @typedef {{text: string, cells: import("../model/steps.js").Place[], puzzle: string}} Typo */
/**
 * @typedef {object} Inspection
 * @property {string} solutions "one", "conflict", "none", "many" or "unknown"; empty if the request failed.
 * @property {string} message
 * @property {import("../model/steps.js").Place[]} cells
 * @property {import("../model/steps.js").Mark} [clue]
 * @property {Typo[]} typos The likeliest first.
 * @property {boolean} [canRetry] The request failed, and may work another time.
 */

/** @param {Inspection} inspection @param {(typo: Typo) => void} onFix */
export function showInspection({ solutions, message, typos, canRetry }, onFix) {
  /** @param {Typo} typo @param {(Node | string)[]} lead */
  function row(typo, ...lead) {
    const fix = button(t("editor-fix-typo"), () => onFix(typo));
    return make("p", { className: "typo" }, make("span", {}, ...lead, ...withCellNames(typo.text)), fix);
  }
  const panel = find("[data-verdict]");
  // Save and Play appear where Fix it, Try again or Add a clue has just been pressed.
  if (solutions === "one" && panel.dataset.verdict !== "one") guard(panel);
  panel.dataset.verdict = solutions;
  const text = find("[data-message]");
  if (text.textContent !== message) text.replaceChildren(...withCellNames(message));
  const likeliest = typos.slice(0, 1).map((typo) => row(typo, make("strong", {}, t("editing-typo")), " "));
  find("[data-likeliest]").replaceChildren(...likeliest);
  find("[data-other-typos]").hidden = typos.length < 2;
  find("[data-other-typos] div").replaceChildren(...typos.slice(1).map((typo) => row(typo)));
  find("[data-action=retry]").hidden = !canRetry;
}

/** Takes back the offers to play, save and fix, which were made for the grid before the last edit. */
export function withdrawInspection() {
  const panel = find("[data-verdict]");
  if (panel.dataset.verdict === "one") panel.dataset.verdict = "";
  for (const fix of findAll(".typo button", panel)) fix.toggleAttribute("disabled", true);
}
