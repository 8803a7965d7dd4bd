// A page that lists games or results. It must show what was played since it was made.

import { deliverPendingSaves } from "../../model/sync/deliver.js";
import { isReachable } from "../../platform/api.js";
import { isPageFromHistory } from "../../platform/pages.js";
import { browserConnection } from "./sync-connection.js";

const RETRY_MS = 10_000;

/** @param {string} savesUrl Where the games of the list's owner are saved. */
export function keepListCurrent(savesUrl = "/api/games") {
  browserConnection().outbox.release(savesUrl);
  void update(isPageFromHistory());
  addEventListener("pageshow", (event) => event.persisted && update(true));
  addEventListener("online", () => update(false));
  setInterval(() => document.hidden || update(false), RETRY_MS);
}

/** Sends the moves that closed tabs left behind, and reloads if the page is outdated. @param {boolean} isFromCache */
async function update(isFromCache) {
  const connection = browserConnection();
  const waiting = connection.outbox.list().length;
  const delivered = await deliverPendingSaves(connection);
  // Without the second test, a save that cannot be removed would reload the page forever.
  const hasNewMoves = delivered > 0 && connection.outbox.list().length < waiting;
  // An old list is better than the browser's error page.
  if (hasNewMoves || (isFromCache && (await isReachable()))) location.reload();
}
