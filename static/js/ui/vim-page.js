// What the site's own Vim page has around the game: the options and the personal bests.

import { announce, find } from "../platform/dom.js";

/** @param {HTMLFormElement} form */
export function readVimOptions(form) {
  const fields = new FormData(form);
  return {
    difficulty: /** @type {"easy" | "medium" | "difficult"} */ (fields.get("difficulty") ?? "easy"),
    limits: { seconds: 60 * Number(fields.get("minutes")), keystrokes: Number(fields.get("keystrokes")) },
  };
}

/** @param {{level: string, score: number}[]} bests */
export function drawBests(bests) {
  for (const { level, score } of bests) find(`[data-best=${level}]`).textContent = String(score);
}

export function showNewBest() {
  find(".vim-banner strong").after("A new personal best! ");
  announce("A new personal best!");
}
