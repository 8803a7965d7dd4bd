// The parts of a pupil's page that the teacher can change.

import { announce, find, setText } from "../../platform/dom.js";
import { t } from "../../text.js";

/** Covers the board for as long as there is a reason. @param {string | null} reason */
export function drawStopReason(reason) {
  const cover = find("[data-stop-cover]");
  if (reason && cover.hidden) announce(reason);
  if (!reason && !cover.hidden) announce(t("stopped-play-on"));
  cover.hidden = !reason;
  setText(find("[data-stop-reason]", cover), reason ?? "");
}

/** @param {boolean} isHidden */
export function drawClockRule(isHidden) {
  document.body.classList.toggle("hides-clock", isHidden);
}
