// Has the service worker keep boards on the device. Pupils' pages never ask for that.

import { stepsPath } from "../../model/kept-boards.js";
import { isKeptCopy, tellWorker } from "../../platform/offline-cache.js";
import { unsentGames } from "../play/sync-connection.js";

/** @param {import("../play/game.js").Setup} [setup] The board that this page shows. */
export function keepBoards(setup) {
  if (setup?.pupil || document.body.matches(".is-first-game")) return;
  const refill = () =>
    void tellWorker({ open: setup && openBoard(setup), unsent: unsentGames().map(({ puzzle }) => puzzle) });
  if (!isKeptCopy()) refill();
  addEventListener("online", refill);
}

/** @param {import("../play/game.js").Setup} setup @returns {import("../../model/kept-boards.js").KeptBoard} */
const openBoard = ({ puzzle, stored }) => ({
  purpose: "open",
  puzzle,
  label: document.querySelector("h1")?.textContent ?? "",
  grade: null,
  date: null,
  is_won: false,
  // Fetched with `lang`, the page would undo a later choice of language.
  path: location.pathname + location.search.replace(/\blang=[^&]*&?/, "").replace(/[?&]$/, ""),
  steps_path: stepsPath(puzzle),
  stamp: `${document.documentElement.dataset.theme} ${stored?.revision}`,
});
