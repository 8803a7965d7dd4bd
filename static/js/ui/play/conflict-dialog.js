// Asks which copy of the game wins in the cells where two have different digits.

import { cellName } from "../../model/steps.js";
import { find, findDialog, make } from "../../platform/dom.js";
import { t } from "../../text.js";

/**
 * The dialog stays open while there are conflicts, so it also closes when another device has answered.
 * @param {import("../../model/sync/replica.js").Conflict[]} conflicts @param {(winner: "mine" | "theirs") => void} onChoice
 */
export function drawConflicts(conflicts, onChoice) {
  const dialog = findDialog("dispute");
  if (conflicts.length === 0) {
    dialog.onclose = null;
    dialog.close();
    return;
  }
  const lines = conflicts.map(({ cell, mine, theirs }) => t("sync-conflict", { cell: cellName(cell), mine, theirs }));
  find("[data-cells]", dialog).replaceChildren(...lines.map((line) => make("li", {}, line)));
  if (dialog.open) return;
  dialog.returnValue = "";
  dialog.onclose = () => {
    if (dialog.returnValue === "mine" || dialog.returnValue === "theirs") onChoice(dialog.returnValue);
    else dialog.showModal();
  };
  dialog.showModal();
}
