// A device that has been put down may be picked up by another child. So the page then asks who is there.

import { find } from "../../platform/dom.js";
import { loadJson, storeJson } from "../../platform/storage.js";

const KEY = "saga.touchedAt";
/** Longer than a child thinks about one digit. */
const IDLE_MS = 5 * 60_000;
/** A screen that has been off for this long has probably changed hands. */
const HIDDEN_MS = 60_000;
const CHECK_MS = 5000;

let touchedAt = 0;

function noteTouch() {
  touchedAt = Date.now();
  storeJson(KEY, touchedAt);
}

/** For the pages on which a pupil says who they are. */
export function noteTouches() {
  addEventListener("submit", noteTouch);
}

export function askWhoAfterAGap() {
  const dialog = document.querySelector("dialog#who");
  if (!(dialog instanceof HTMLDialogElement)) return;
  touchedAt = loadJson(KEY) ?? Date.now();
  let hiddenAt = Infinity;
  let isAsking = false;

  const askIfDue = () => {
    isAsking ||= Date.now() - touchedAt > IDLE_MS || Date.now() - hiddenAt > HIDDEN_MS;
    if (!isAsking) return;
    // A reload must ask again.
    storeJson(KEY, 0);
    if (!dialog.open) dialog.showModal();
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => isAsking || noteTouch(), true);
  document.addEventListener("visibilitychange", () => {
    askIfDue();
    hiddenAt = document.hidden ? Date.now() : Infinity;
  });
  dialog.oncancel = (event) => event.preventDefault();
  find("[data-is-me]", dialog).onclick = () => {
    isAsking = false;
    noteTouch();
    dialog.close();
  };
  setInterval(askIfDue, CHECK_MS);
  askIfDue();
}
