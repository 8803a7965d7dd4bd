// The parts of a pupil's page that the teacher can change.

import { announce, find, setText } from "../../platform/dom.js";

/** Covers the board for as long as there is a reason. @param {string | null} reason */
export function drawStopReason(reason) {
  const cover = find("[data-stop-cover]");
  if (reason && cover.hidden) announce(reason);
  if (!reason && !cover.hidden) announce("The class is open again.");
  cover.hidden = !reason;
  setText(find("[data-stop-reason]", cover), reason ?? "");
}

/** @param {string} name */
export function drawPupilName(name) {
  setText(find("[data-pupil-name]"), name);
}
