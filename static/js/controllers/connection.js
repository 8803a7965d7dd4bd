// What the saving model needs of the browser.

import { Outbox } from "../model/sync/outbox.js";
import { post } from "../platform/api.js";
import { browserStorage } from "../platform/storage.js";

/** @returns {import("../model/sync/sync.js").Connection} */
export function browserConnection() {
  return { post, outbox: new Outbox(browserStorage()), newWriter, now: Date.now };
}

function newWriter() {
  const [random] = crypto.getRandomValues(new Uint32Array(1));
  return `${Date.now().toString(36)}-${random.toString(36)}`;
}
