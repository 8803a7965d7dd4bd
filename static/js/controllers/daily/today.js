// A page that shows today's puzzles must show the device's today, and one with dates must show the device's.

import { isReachable } from "../../platform/api.js";
import { localDate } from "../../platform/time-zone.js";

export function keepTodayCurrent() {
  const isNewZone = document.documentElement.hasAttribute("data-new-zone");
  const shown = document.querySelector("[data-today]")?.getAttribute("data-today");
  if (isNewZone && document.querySelector("[data-dated]")) location.reload();
  if (!shown) return;
  // Only a change reloads, or a device whose clock is wrong would reload forever.
  const openedOn = localDate();
  if (isNewZone && shown !== openedOn) location.reload();
  const reloadOnNewDay = async () => {
    if (!document.hidden && localDate() !== openedOn && (await isReachable())) location.reload();
  };
  document.addEventListener("visibilitychange", reloadOnNewDay);
  setInterval(reloadOnNewDay, 60_000);
}
