// Saves a game on the server, and shows how that is going.

import { parseGrid } from "../model/progress.js";
import { Outbox } from "../model/sync/outbox.js";
import { Sync } from "../model/sync/sync.js";
import { post } from "../platform/api.js";
import { announce } from "../platform/dom.js";
import { browserStorage } from "../platform/storage.js";
import { askWhichCopyWins } from "../ui/play/conflict-dialog.js";
import { SaveStatus } from "../ui/play/save-status.js";

/**
 * @typedef {object} SavingCallbacks
 * @property {(reply: import("../model/sync/protocol.js").SaveReply) => void} onReply
 * @property {() => void} onMerged Moves from another copy have changed the game.
 * @property {() => void} onVisibilityChange Called before the save that a hidden tab makes.
 * @property {(explanation: string) => void} onNotSaved
 */

/** How often the clock is saved, and changes by other devices and the teacher are fetched. */
const REFRESH_MS = 10_000;

/**
 * @param {import("../model/game.js").Game} game @param {{puzzle: string, id: string | null, url: string}} target
 * @param {SavingCallbacks} callbacks
 */
export function startSaving(game, target, { onReply, onMerged, onVisibilityChange, onNotSaved }) {
  const writer = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const options = { ...target, writer, post, outbox: new Outbox(browserStorage()) };
  const saveStatus = new SaveStatus(onNotSaved);
  let lastReplyAt = 0;

  const sync = new Sync(game, options, {
    status: (status, message) => saveStatus.set(status, message),
    replied: (reply) => {
      lastReplyAt = performance.now();
      onReply(reply);
    },
    conflict: (cells, other) => askWhichCopyWins(cells, game.digits, parseGrid(other.board)),
    merged: (from) => {
      onMerged();
      if (from === "elsewhere") announce("The board now has the moves from your other tab or device.");
    },
  });

  setInterval(() => {
    if (!document.hidden && performance.now() - lastReplyAt > REFRESH_MS / 2) void sync.refresh();
  }, REFRESH_MS);
  document.addEventListener("visibilitychange", () => {
    const wasRunning = game.timer.running;
    onVisibilityChange();
    if (!document.hidden) void sync.exchange();
    else if (wasRunning) sync.saveBeforeClose();
  });
  addEventListener("online", () => sync.exchange());
  addEventListener("focus", () => sync.exchange());
  return sync;
}
