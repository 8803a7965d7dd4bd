// Saves that the server has not confirmed. They wait in the browser's storage, so they outlive the tab.

/**
 * @typedef {object} Letter
 * @property {string} url
 * @property {import("./sync.js").Save & {progress: import("./progress.js").Progress}} save
 * @property {import("./merge.js").Base} base The game at the save's revision.
 * @property {number} writtenAt
 */
/** @typedef {Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">} Shelf */

const PREFIX = "saga.outbox.";
const KEPT_MS = 90 * 24 * 60 * 60 * 1000;

/** Each tab writes under a key of its own, so two tabs that are both offline keep both their moves. */
export class Outbox {
  /** @param {Shelf | null} storage Null where the browser allows none. */
  constructor(storage) {
    this.storage = storage;
  }

  /** Returns whether the browser kept it. @param {Letter} letter */
  put(letter) {
    try {
      this.storage?.setItem(PREFIX + letter.save.writer, JSON.stringify(letter));
      return this.storage !== null;
    } catch {
      return false;
    }
  }

  /** Removes a save's letter, unless its tab has written a later one. @param {import("./sync.js").Save} save */
  remove({ writer, serial }) {
    const letter = this.#read(PREFIX + writer);
    if (letter && letter.save.serial <= serial) this.storage?.removeItem(PREFIX + writer);
  }

  /** Oldest first. Letters that are damaged or have waited for months are thrown away. */
  letters() {
    const keys = Array.from({ length: this.storage?.length ?? 0 }, (_, index) => this.storage?.key(index) ?? "");
    const letters = [];
    for (const key of keys.filter((key) => key.startsWith(PREFIX))) {
      const letter = this.#read(key);
      if (letter && Date.now() - letter.writtenAt < KEPT_MS) letters.push(letter);
      else this.storage?.removeItem(key);
    }
    return letters.sort((one, other) => one.writtenAt - other.writtenAt);
  }

  /** @param {string} key @returns {Letter | null} */
  #read(key) {
    try {
      const letter = JSON.parse(this.storage?.getItem(key) ?? "");
      return letter.save.progress.board && letter.base.board ? letter : null;
    } catch {
      return null;
    }
  }
}

/**
 * Sends letters as they stand. One that the server's game has overtaken waits until that game is opened and merges it.
 * Returns how many were saved that had more news than the time.
 * @param {Outbox} outbox @param {Letter[]} letters @param {import("./sync.js").Post} post
 */
export async function deliver(outbox, letters, post) {
  let delivered = 0;
  for (const { url, save, base } of letters) {
    const reply = await post(url, save).catch(() => null);
    const onlyTime = save.progress.board === base.board && save.progress.notes === base.notes;
    if (reply?.saved && !onlyTime) delivered += 1;
    if (reply && (reply.saved || onlyTime)) outbox.remove(save);
  }
  return delivered;
}
