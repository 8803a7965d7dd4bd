// The clock, the pause cover, and the buttons that are not always available.

import { clockText } from "../../model/timer.js";
import { find, findAll, icon, setAria, setEnabled, setText } from "../../platform/dom.js";
import { t } from "../../text.js";

/** @param {number} ms */
export function drawClock(ms) {
  setText(find("[data-clock]"), clockText(ms));
}

/**
 * @param {HTMLElement} root
 * @param {{canUndo: boolean, canRedo: boolean, showsTimer: boolean, usesShapes: boolean, help: import("../../model/sync/protocol.js").AllowedHelp}} state
 * @param {() => void} onFocusLost Called when the button that has the focus is disabled.
 */
export function drawToolbar(root, { canUndo, canRedo, showsTimer, usesShapes, help }, onFocusLost) {
  const control = (/** @type {string} */ name) => find(`[data-action=${name}]`, root, HTMLButtonElement);
  root.classList.toggle("hides-timer", !showsTimer);
  setEnabled(control("undo"), canUndo, onFocusLost);
  setEnabled(control("redo"), canRedo, onFocusLost);
  setEnabled(control("check"), help.check, onFocusLost);
  control("hint").hidden = !help.hints;
  for (const toggle of findAll("[data-action=shapes]")) setAria(toggle, "pressed", usesShapes);
  for (const link of findAll("[data-needs-solver]")) link.hidden = !help.solver;
}

/** @param {HTMLElement} root @param {{paused: boolean, stopped: boolean}} state A stopped game has a cover of its own. */
export function drawPaused(root, { paused, stopped }) {
  const clock = find("button.clock");
  find("[data-pause-cover]").hidden = !paused || stopped;
  root.classList.toggle("is-paused", paused || stopped);
  if (clock.dataset.paused === String(paused)) return;
  clock.dataset.paused = String(paused);
  clock.firstElementChild?.replaceWith(paused ? icon("play") : icon("pause"));
  setText(find(".visually-hidden", clock), paused ? t("play-board-resume") : t("play-board-pause"));
}

export function focusResumeButton() {
  find("[data-pause-cover] button").focus();
}
