// "I'm someone else". The pupil's moves are sent first, or they are told that these still wait.

import { deliverPendingSaves } from "../../model/sync/deliver.js";
import { find } from "../../platform/dom.js";
import { browserConnection } from "../play/sync-connection.js";

/** On a slower link, the pupil is asked. */
const MAX_WAIT_MS = 4000;

export function sendMovesBeforeLeaving() {
  const form = document.querySelector("[data-leave-class]");
  if (!(form instanceof HTMLFormElement)) return;
  const connection = browserConnection();
  const isOfPupil = (/** @type {{url: string}} */ { url }) => url === form.dataset.leaveClass;
  const hasUnsentMoves = () => connection.outbox.list().some((pending) => isOfPupil(pending) && !pending.isOnlyTime);

  form.addEventListener("submit", async (event) => {
    if (event.submitter?.closest("[data-unsent-warning]") || !hasUnsentMoves()) return;
    event.preventDefault();
    const timeout = new Promise((resolve) => setTimeout(resolve, MAX_WAIT_MS));
    await Promise.race([deliverPendingSaves(connection, (pending) => !isOfPupil(pending)), timeout]);
    if (!hasUnsentMoves()) return form.submit();
    // "Are you Leo?" stays open, so that the next child cannot play Leo's board. It has a warning of its own.
    find("[data-unsent-warning]", event.submitter?.closest("dialog") ?? form).hidden = false;
  });
}
