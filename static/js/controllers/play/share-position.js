// The Share dialog: its QR code, and its second link, which carries the player's position.

import { positionParameters } from "../../model/shared-position.js";
import { find, findAll } from "../../platform/dom.js";

/** @param {import("../../model/game.js").Game} game */
export function offerPositionLink(game) {
  const [panel] = findAll("[data-position-link]");
  if (!panel) return;
  // Without the server there is no picture. The next opening asks again.
  const picture = find("#share .qr", document, HTMLImageElement);
  picture.onerror = () => (picture.hidden = true);
  picture.onload = () => (picture.hidden = false);
  const field = find("input", panel, HTMLInputElement);
  const puzzleLink = field.value;
  find("[data-opens=share]").addEventListener("click", () => {
    if (picture.hidden) Object.assign(picture, { loading: "eager", src: picture.src });
    const link = new URL(puzzleLink);
    link.searchParams.set("shared", "1");
    for (const [name, value] of Object.entries(positionParameters(game))) link.searchParams.set(name, value);
    field.value = link.href;
    find("[data-copy]", panel).dataset.copy = link.href;
    panel.hidden = game.won || game.cellStates.every((state, cell) => state === game.givens[cell]);
  });
}
