// A list of games.

import { Outbox, sendPending } from "../model/sync/outbox.js";
import { post } from "../platform/api.js";
import { browserStorage } from "../platform/storage.js";

/** Sends the moves that closed tabs left behind, and reloads the list to show them. */
export async function sendPendingSaves() {
  const outbox = new Outbox(browserStorage());
  const pending = outbox.list();
  const savedCount = await sendPending(outbox, pending, post);
  // Without the second test, a save that cannot be removed would reload the page forever.
  if (savedCount > 0 && outbox.list().length < pending.length) location.reload();
}
