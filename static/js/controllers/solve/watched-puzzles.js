// The puzzles that this browser has shown in the solver since their boards were last open.

import { pageData } from "../../platform/dom.js";
import { loadJson, storeJson } from "../../platform/storage.js";
import { hasClassToWatch } from "../enrollment/class-watch.js";

const KEY = "saga.watched";
/** By then nobody remembers the digits. */
const LIFETIME_MS = 12 * 3_600_000;

/** Pupils who share a device often have the same puzzle. @param {string} puzzle */
function nameOf(puzzle) {
  return hasClassToWatch() ? `${pageData("class-watch").state.details.pupil?.id} ${puzzle}` : puzzle;
}

/** When each was watched. @returns {Map<string, number>} */
function loadRecent() {
  /** @type {[string, number][]} */
  const all = loadJson(KEY) ?? [];
  return new Map(all.filter(([, at]) => Date.now() - at < LIFETIME_MS));
}

/** @param {string} puzzle */
export function noteWatching(puzzle) {
  const note = () => storeJson(KEY, [...loadRecent().set(nameOf(puzzle), Date.now()).set(puzzle, Date.now())]);
  note();
  addEventListener("pageshow", note);
}

/** It is true once for each watching. @param {string} puzzle */
export function takeWatching(puzzle) {
  const recent = loadRecent();
  if (!recent.delete(nameOf(puzzle))) return false;
  storeJson(KEY, [...recent]);
  return true;
}
