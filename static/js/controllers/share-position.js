// The Share dialog's second link, which carries the player's digits, marks and drawings.

import { positionParameters } from "../model/shared-position.js";
import { find, findAll } from "../platform/dom.js";

/** @param {import("../model/game.js").Game} game */
export function offerPositionLink(game) {
  const [panel] = findAll("[data-position-link]");
  if (!panel) return;
  const field = find("input", panel, HTMLInputElement);
  const puzzleLink = field.value;
  find("[data-opens=share]").addEventListener("click", () => {
    const link = new URL(puzzleLink);
    link.searchParams.set("shared", "1");
    for (const [name, value] of Object.entries(positionParameters(game))) link.searchParams.set(name, value);
    field.value = link.href;
    find("[data-copy]", panel).dataset.copy = link.href;
    panel.hidden = game.won || game.cellStates.every((state, cell) => state === game.givens[cell]);
  });
}
