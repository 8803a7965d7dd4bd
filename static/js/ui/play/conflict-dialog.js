import { cellName } from "../../model/steps.js";
import { find, findDialog, make } from "../../platform/dom.js";

/**
 * Asks which copy of the game wins in the cells where two have different digits. It stays open until the player chooses.
 * @param {number[]} cells @param {number[]} mine @param {number[]} theirs
 * @returns {Promise<"mine" | "theirs">}
 */
export function askWhichCopyWins(cells, mine, theirs) {
  const dialog = findDialog("dispute");
  const lines = cells.map(
    (cell) => `${cellName(cell)}: ${mine[cell] || "blank"} here, ${theirs[cell] || "blank"} there`,
  );
  find("[data-cells]", dialog).replaceChildren(...lines.map((line) => make("li", {}, line)));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      if (dialog.returnValue === "mine" || dialog.returnValue === "theirs") resolve(dialog.returnValue);
      else dialog.showModal();
    };
  });
}
