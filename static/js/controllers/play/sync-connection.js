// What the saving model needs of the browser.

import { deliverPendingSaves } from "../../model/sync/deliver.js";
import { Outbox } from "../../model/sync/outbox.js";
import { post } from "../../platform/api.js";
import { browserStorage } from "../../platform/storage.js";
import { noteLostMoves } from "../enrollment/lost-moves.js";
import { isVisitors, keepOnDevice } from "./device-games.js";

const RETRY_MS = 10_000;

/** @returns {import("../../model/sync/sync.js").Connection} */
export function browserConnection() {
  return {
    post,
    outbox: new Outbox(browserStorage()),
    newWriter,
    now: Date.now,
    confirmed: keepOnDevice,
    lost: noteLostMoves,
  };
}

/** Sends what closed tabs left unsent, now and whenever that may work. @param {Parameters<typeof deliverPendingSaves>[1]} [isLeftOut] */
export function keepDelivering(isLeftOut) {
  const deliver = () => void deliverPendingSaves(browserConnection(), isLeftOut);
  deliver();
  addEventListener("online", deliver);
  setInterval(() => document.hidden || deliver(), RETRY_MS);
}

function newWriter() {
  const [random] = crypto.getRandomValues(new Uint32Array(1));
  return `${Date.now().toString(36)}-${random.toString(36)}`;
}

/** A visitor's saves that the server has not confirmed, oldest first. */
export const unsentGames = () =>
  new Outbox(browserStorage())
    .list()
    .filter(isVisitors)
    .map(({ save }) => save);
