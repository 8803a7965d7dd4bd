// Tells a pupil of moves that the server has refused. A note waits in storage until someone has seen it.

import { loadJson, storeJson } from "../../platform/storage.js";
import { sentences, t } from "../../text.js";
import { showNews } from "../../ui/class-notices.js";

const KEY = "saga.lostMoves";
const EVENT = "lostmoves";

/** It is not stored, because the next page may be in another language. */
let lastReason = "";

/** @param {string} reason */
export function noteLostMoves(reason) {
  lastReason = reason;
  storeJson(KEY, true);
  dispatchEvent(new Event(EVENT));
}

export function tellOfLostMoves() {
  const tell = () =>
    loadJson(KEY) && showNews(sentences([t("news-lost-moves"), lastReason]), () => storeJson(KEY, null));
  addEventListener(EVENT, tell);
  tell();
}
