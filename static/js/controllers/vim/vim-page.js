// The site's own Vim page. It mounts the game, starts and quits it by key, and sends its wins to the server.

import { find, isKeyHandledElsewhere } from "../../platform/dom.js";
import { loadJson, storeJson } from "../../platform/storage.js";
import { readVimOptions, watchVimOptions } from "../../ui/vim-page.js";
import { mountVimSudoku } from "../../vim-sudoku.js";
import { sendNewWin, sendStoredWins } from "./vim-wins.js";

const OPTIONS_KEY = "saga.vim.options";

export function startVimPage() {
  const element = find("#vimGame");
  const form = find("#vimOptions", document, HTMLFormElement);
  const { puzzle } = element.dataset;
  form.addEventListener("submit", (event) => event.preventDefault());
  watchVimOptions(form, loadJson(OPTIONS_KEY) ?? {}, (name, value) =>
    storeJson(OPTIONS_KEY, { ...loadJson(OPTIONS_KEY), [name]: value }),
  );

  const options = { puzzle, storageKey: `saga.vim.${puzzle ?? "game"}`, onWin: sendNewWin };
  mountVimSudoku(element, options, (manager) => bindStartAndQuit(manager, form));
  sendStoredWins();
}

/** @param {import("../../vim-sudoku.js").Manager} manager @param {HTMLFormElement} form */
function bindStartAndQuit(manager, form) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || (target instanceof Element && target.closest("button, nav"))) return;
    const isUnderWay = ["started", "paused"].includes(manager.gameStatus);
    const isEditing = manager.gameStatus === "started" && manager.mode === "edit";
    if (key === "q" && !isEditing && !isKeyHandledElsewhere(event)) {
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
