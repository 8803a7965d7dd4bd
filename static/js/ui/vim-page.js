// What the site's own Vim page has around the game: the options and the personal bests.

import { announce, find } from "../platform/dom.js";
import { t } from "../text.js";

/** @param {HTMLFormElement} form */
export function readVimOptions(form) {
  const fields = new FormData(form);
  return {
    difficulty: /** @type {"easy" | "medium" | "difficult"} */ (fields.get("difficulty") ?? "easy"),
    limits: { seconds: 60 * Number(fields.get("minutes")), keystrokes: Number(fields.get("keystrokes")) },
  };
}

/**
 * Fills the form in as it was last left, and reports each change.
 * @param {HTMLFormElement} form @param {Record<string, string>} values @param {(name: string, value: string) => void} onChange
 */
export function watchVimOptions(form, values, onChange) {
  for (const input of form.querySelectorAll("input")) {
    const value = values[input.name];
    if (input.type !== "radio") input.value = value ?? "";
    else if (input.value === value) input.checked = true;
    input.addEventListener("input", () => onChange(input.name, input.value));
  }
}

/** @param {{level: string, score: number}[]} bests */
export function drawBests(bests) {
  for (const { level, score } of bests) find(`[data-best=${level}]`).textContent = String(score);
}

export function showNewBest() {
  // The reply may come when the next game has begun.
  document.querySelector("[data-status=won] .vim-banner strong")?.after(t("vim-banner-best"), " ");
  announce(t("vim-banner-best"));
}
