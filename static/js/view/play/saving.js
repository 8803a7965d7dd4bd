// Connects the game to the server, and shows how that is going.

import { Outbox } from "../../model/outbox.js";
import { Sync } from "../../model/sync.js";
import { post } from "../api.js";
import { announce, find, icon } from "../dom.js";
import { storage } from "../storage.js";
import { settleDispute } from "./dialogs.js";

/** How often the clock is saved, and news of other devices and the teacher is fetched. */
const REFRESH_MS = 10_000;
/** A save that is quicker than this does not make the sign flicker. */
const SLOW_SAVE_MS = 800;

/** @param {import("./table.js").Table} table @param {import("./table.js").Setup} setup */
export function startSaving(table, { puzzle, id, endpoints }) {
  const writer = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const link = { puzzle, id, url: endpoints.save, writer, post, outbox: new Outbox(storage()) };
  let heardAt = 0;
  const sync = new Sync(table.game, link, {
    status: saveSign(table),
    replied: (reply) => {
      heardAt = performance.now();
      table.hear(reply);
    },
    dispute: (cells, other) => settleDispute(table.game, cells, other),
    merged: (from) => {
      table.settle(false);
      if (from === "elsewhere") announce("The board now has the moves from your other tab or device.");
    },
  });

  setInterval(() => !document.hidden && performance.now() - heardAt > REFRESH_MS / 2 && sync.refresh(), REFRESH_MS);
  document.addEventListener("visibilitychange", () => {
    const wasRunning = table.game.timer.running;
    table.settle(false);
    if (!document.hidden) void sync.exchange();
    else if (wasRunning) sync.leave();
  });
  addEventListener("online", () => sync.exchange());
  addEventListener("focus", () => sync.exchange());
  return sync;
}

/** @param {import("./table.js").Table} table @returns {import("../../model/sync.js").Listener["status"]} */
function saveSign(table) {
  const sign = find("[data-save-sign]");
  const words = { saved: "Saved", saving: "Saving", offline: "Offline", unkept: "Not saved", refused: "Not saved" };
  const explanations = {
    offline: "Offline. Your moves are kept in this browser and will be sent later.",
    unkept: "Offline, and this browser cannot keep your moves. Leave this tab open.",
  };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let slow;
  let shown = "";

  return (status, message = "") => {
    const show = () => {
      if (status === shown) return;
      const isTroubled = status !== "saved" && status !== "saving";
      const explanation = status === "offline" || status === "unkept" ? explanations[status] : message;
      if (status === "unkept" || status === "refused") table.helper.tell("Not saved", explanation);
      else if (isTroubled || sign.classList.contains("is-troubled")) announce(explanation || words[status]);
      shown = status;
      sign.title = explanation;
      sign.classList.toggle("is-troubled", isTroubled);
      sign.replaceChildren(...(status === "saved" ? [icon("check")] : []), words[status]);
    };
    clearTimeout(slow);
    sign.dataset.saveSign = status;
    if (status === "saving") slow = setTimeout(show, SLOW_SAVE_MS);
    else show();
  };
}
