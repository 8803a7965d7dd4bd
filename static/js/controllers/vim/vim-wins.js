// Sends wins of Vim Sudoku to the server. Each stays in storage, which all tabs share, until the server has answered it.

import { post } from "../../platform/api.js";
import { loadJson, storeJson } from "../../platform/storage.js";
import { drawBests, showNewBest } from "../../ui/vim-page.js";

const UNSENT_KEY = "saga.vim.unsent";
const RETRY_MS = 5000;
/** Sending the same win again would not change these answers. */
const FINAL_REFUSALS = [400, 403, 422];

/** @returns {object[]} */
const unsentWins = () => loadJson(UNSENT_KEY) ?? [];

/** @param {object} win */
export function sendNewWin(win) {
  storeJson(UNSENT_KEY, [...unsentWins(), win]);
  void send(win, showNewBest);
}

export function sendStoredWins() {
  for (const win of unsentWins()) void send(win);
}

/** A win that two tabs send counts once, since it cannot beat itself. @param {object} win @param {() => void} [onBest] */
async function send(win, onBest) {
  const reply = await post("/api/vim/results", win).catch(({ status }) =>
    FINAL_REFUSALS.includes(status) ? { bests: [] } : null,
  );
  if (!reply) {
    setTimeout(() => send(win, onBest), RETRY_MS);
    return;
  }
  const others = unsentWins().filter((other) => JSON.stringify(other) !== JSON.stringify(win));
  storeJson(UNSENT_KEY, others);
  drawBests(reply.bests);
  if (reply.is_best) onBest?.();
}
