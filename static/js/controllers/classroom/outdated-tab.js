// A scanned code opens a new tab, in which another child may sign in. An old tab's links would then open their games.

import { loadJson, storeJson } from "../../platform/storage.js";

/** @param {{leavesIfOutdated: boolean}} options */
export function trackSignedInPupil({ leavesIfOutdated }) {
  const form = document.querySelector("[data-leave-class]");
  if (!(form instanceof HTMLFormElement)) return;
  const { leaveClass: pupil, joinPath = "" } = form.dataset;
  const key = `saga.pupil.${joinPath}`;
  storeJson(key, pupil);
  // Storage that is off or full says nothing about other tabs.
  if (!leavesIfOutdated || loadJson(key) !== pupil) return;

  const leaveIfOutdated = () => (loadJson(key) ?? pupil) === pupil || location.replace(joinPath);
  // A sleeping tab misses the storage event.
  for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, leaveIfOutdated);
}
