// Saves a game on the server, and shows how that is going.

import { Sync } from "../../model/sync/sync.js";
import { announce } from "../../platform/dom.js";
import { isKeptCopy } from "../../platform/offline-cache.js";
import { isPageFromHistory } from "../../platform/pages.js";
import { askToKeepStorage, loadForTab, storeForTab } from "../../platform/storage.js";
import { t } from "../../text.js";
import { SaveStatus } from "../../ui/play/save-status.js";
import { keptOnDevice } from "./device-games.js";
import { browserConnection, keepDelivering } from "./sync-connection.js";

/**
 * @typedef {object} SavingCallbacks
 * @property {(reply: import("../../model/sync/protocol.js").SaveReply) => void} onReply
 * @property {(status: number, message: string) => void} onRefused
 * @property {() => boolean} isRefused Saving again would only be refused again.
 * @property {() => void} onMerged Another copy has been merged into the game.
 * @property {() => void} onDeleted The board has been cleared, because the player deleted the game elsewhere.
 * @property {() => void} onVisibilityChange Called before the save that a hidden tab makes.
 * @property {() => void} onReturn The player has come back to this tab, and it has asked for changes.
 * @property {(explanation: string) => void} onNotSaved
 */

/** How often the clock is saved, and changes by other devices and the teacher are fetched. */
const REFRESH_MS = 10_000;

/** @param {import("../../model/sync/sync.js").SaveTarget} target */
const tabKey = ({ url, puzzle }) => `saga.saved.${url}.${puzzle}`;

/**
 * Back, or the device's cache, may bring a page from before the last moves, and the server may be out of reach.
 * @param {import("../../model/sync/sync.js").SaveTarget} target @returns {import("../../model/progress.js").Progress | null}
 */
export function savedSincePageWasMade(target) {
  if (isKeptCopy()) return keptOnDevice(target.puzzle);
  return isPageFromHistory() ? JSON.parse(loadForTab(tabKey(target)) ?? "null") : null;
}

/**
 * @param {import("../../model/game.js").Game} game @param {import("../../model/sync/sync.js").SaveTarget} target
 * @param {SavingCallbacks} callbacks
 */
export function startSaving(game, target, callbacks) {
  const saveStatus = new SaveStatus(callbacks.onNotSaved);
  let lastReplyAt = 0;

  const sync = new Sync(game, target, browserConnection(), {
    status: (status, message) => {
      // A board that is only looked at has nothing to lose.
      if (status !== "saved" && !sync.replica.hasAttempt) return;
      saveStatus.set(status, message);
      if (status === "offline") askToKeepStorage();
    },
    replied: (reply) => {
      lastReplyAt = performance.now();
      if (sync.hasStarted) storeForTab(tabKey(target), JSON.stringify(sync.replica.progress));
      callbacks.onReply(reply);
    },
    refused: callbacks.onRefused,
    deleted: callbacks.onDeleted,
    merged: (cellsChanged) => {
      callbacks.onMerged();
      if (cellsChanged) announce(t("said-merged"));
    },
  });

  const leave = () => {
    const wasRunning = game.timer.running;
    callbacks.onVisibilityChange();
    if (wasRunning) sync.saveTime();
  };
  const comeBack = async () => {
    callbacks.onVisibilityChange();
    await sync.refresh();
    callbacks.onReturn();
  };
  setInterval(() => {
    if (document.hidden || callbacks.isRefused()) return;
    if (performance.now() - lastReplyAt > REFRESH_MS / 2) void sync.refresh();
  }, REFRESH_MS);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : comeBack()));
  addEventListener("pagehide", leave);
  addEventListener("pageshow", (event) => event.persisted && comeBack());
  addEventListener("focus", comeBack);
  addEventListener("online", () => sync.exchange());

  keepDelivering(({ url, save }) => url === target.url && save.puzzle === target.puzzle);
  return sync;
}
