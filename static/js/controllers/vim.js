// The site's own Vim page. It mounts the game, starts and quits it by key, and sends its wins to the server.

import { post } from "../platform/api.js";
import { find } from "../platform/dom.js";
import { loadJson, storeJson } from "../platform/storage.js";
import { drawBests, readVimOptions, showNewBest } from "../ui/vim-page.js";
import { mountVimSudoku } from "../vim-sudoku.js";

const UNSENT_WINS_KEY = "saga.vim.unsent";

export function startVimPage() {
  const element = find("#vimGame");
  const form = find("#vimOptions", document, HTMLFormElement);
  const { puzzle } = element.dataset;
  form.addEventListener("submit", (event) => event.preventDefault());

  const options = { puzzle, storageKey: `saga.vim.${puzzle ?? "game"}`, onWin: sendWins };
  mountVimSudoku(element, options, (manager) => bindStartAndQuit(manager, form));
  void sendWins();
}

/** Sends the stored wins, then the new one. Each stays in storage until the server has it. @param {object} [newWin] */
async function sendWins(newWin) {
  const unsent = [...(loadJson(UNSENT_WINS_KEY) ?? [])];
  if (newWin) unsent.push(newWin);
  storeJson(UNSENT_WINS_KEY, unsent);
  while (unsent.length > 0) {
    // A win that the server rejects is dropped. After any other failure it is kept for later.
    const reply = await post("/api/vim/results", unsent[0]).catch(({ status }) =>
      status === 400 ? { bests: [] } : null,
    );
    if (!reply) return;
    unsent.shift();
    storeJson(UNSENT_WINS_KEY, unsent);
    drawBests(reply.bests);
    if (reply.is_best && newWin) showNewBest();
  }
}

/** @param {import("../vim-sudoku.js").Manager} manager @param {HTMLFormElement} form */
function bindStartAndQuit(manager, form) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || (target instanceof Element && target.closest("button, nav"))) return;
    const isUnderWay = ["started", "paused"].includes(manager.gameStatus);
    if (key === "q") {
      manager.quitGame();
      event.preventDefault();
    } else if (key === " " && !isUnderWay) {
      if (form.reportValidity()) void manager.startGame(readVimOptions(form));
      event.preventDefault();
    }
  }
  // The capture phase runs before the game's own listener, which ignores a key whose default is prevented.
  document.addEventListener("keydown", onKey, { capture: true });
}
