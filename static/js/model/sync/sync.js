// Synchronizes a game with the server's copy of it.
//
// A save carries the whole game and the revision that it builds on. The server takes it only if no other
// tab has written since; otherwise it answers with the newer game, which is merged here and saved again.

import { conflicts, merge } from "./merge.js";
import { sendPending } from "./outbox.js";

/** @typedef {import("../progress.js").Progress} Progress */
/** @typedef {import("./protocol.js").StoredGame} StoredGame */
/** @typedef {import("./protocol.js").SaveRequest} SaveRequest */
/** @typedef {import("./protocol.js").SaveReply} SaveReply */
/** @typedef {import("./protocol.js").Post} Post */
/** @typedef {"saved" | "saving" | "offline" | "unkept" | "refused"} Status `unkept` means offline, with no storage for the outbox. */
/**
 * @typedef {object} Listener
 * @property {(status: Status, message?: string) => void} status
 * @property {(reply: SaveReply) => void} replied
 * @property {(from: "elsewhere" | "outbox") => void} merged The board has changed.
 * @property {(cells: number[], other: Progress) => Promise<"mine" | "theirs">} conflict
 */

const RETRY_MS = [500, 1000, 2000, 4000];

export class Sync {
  #serial = 0;
  #savedSerial = 0;
  #failures = 0;
  #busy = false;
  #isInOutbox = true;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;

  /**
   * @param {import("../game.js").Game} game
   * @param {{puzzle: string, id?: string | null, url: string, writer: string, post: Post, outbox: import("./outbox.js").Outbox}} options
   * @param {Listener} listener
   */
  constructor(game, options, listener) {
    this.game = game;
    this.options = options;
    this.listener = listener;
    this.revision = 0;
    /** @type {import("./merge.js").Base} */
    this.base = game.progress;
  }

  /** Whether there is a game to keep. Until there is, nothing is written. */
  get hasStarted() {
    return this.revision > 0 || this.#serial > 0;
  }

  /** Takes the game that came with the page, then whatever closed tabs left unsent. @param {StoredGame | null} stored */
  async open(stored) {
    const { puzzle, url, outbox, post } = this.options;
    if (stored) {
      this.game.load(stored.progress);
      this.revision = stored.revision;
      this.base = stored.progress;
    }
    const forOtherGames = [];
    this.#busy = true;
    for (const pending of outbox.list()) {
      if (pending.url === url && pending.save.puzzle === puzzle) await this.#mergePending(pending, stored);
      else forOtherGames.push(pending);
    }
    this.#busy = false;
    if (this.#serial > 0) await this.exchange();
    await sendPending(outbox, forOtherGames, post);
  }

  /** Call this after every change to the game. */
  save() {
    this.#queue();
    return this.exchange();
  }

  /** Saves the clock of a game under way, and learns what other tabs have done. */
  refresh() {
    return this.hasStarted && this.game.timer.running ? this.save() : this.exchange();
  }

  /** The tab may be about to close, so this cannot wait for a save that is on its way. */
  saveBeforeClose() {
    if (!this.hasStarted) return;
    const { post, url } = this.options;
    this.#queue();
    if (this.#busy) post(url, this.#request(this.game.progress)).catch(() => {});
    else void this.exchange();
  }

  /** Sends requests until the server has every change. */
  async exchange() {
    if (this.#busy) return;
    this.#busy = true;
    clearTimeout(this.#retry);
    try {
      do await this.#send();
      while (this.#serial > this.#savedSerial);
      this.#failures = 0;
      if (this.hasStarted) this.listener.status("saved");
    } catch (error) {
      this.#fail(/** @type {Error & {status?: number}} */ (error));
    } finally {
      this.#busy = false;
    }
  }

  async #send() {
    const { post, url, outbox, writer } = this.options;
    const progress = this.#serial > this.#savedSerial ? this.game.progress : undefined;
    if (progress && this.#failures === 0) this.listener.status("saving");
    const save = this.#request(progress);
    const reply = await post(url, save);
    if (reply.newer) {
      if (reply.newer.writer !== writer && (await this.#merge(this.base, reply.newer.progress))) {
        this.listener.merged("elsewhere");
      }
      this.base = reply.newer.progress;
    } else if (progress) {
      this.base = progress;
      this.#savedSerial = save.serial;
      outbox.remove(save);
    }
    this.revision = reply.revision;
    if (this.#serial > this.#savedSerial) this.#queue();
    this.listener.replied(reply);
  }

  /** @param {Error & {status?: number}} error */
  #fail({ status = 0, message }) {
    if (this.#serial === this.#savedSerial) return;
    const isTemporary = status === 0 || status === 408 || status === 429 || status >= 500;
    if (isTemporary) {
      const delay = RETRY_MS[Math.min(this.#failures, RETRY_MS.length - 1)];
      // The random factor keeps many browsers from retrying at the same instant.
      this.#retry = setTimeout(() => this.exchange(), delay * (0.75 + Math.random() / 2));
      this.listener.status(this.#isInOutbox ? "offline" : "unkept");
    } else {
      this.listener.status("refused", message);
    }
    this.#failures += 1;
  }

  /** @param {import("./outbox.js").PendingSave} pending @param {StoredGame | null} stored */
  async #mergePending({ save, base }, stored) {
    const sameWriter = stored?.writer === save.writer;
    if (!sameWriter || stored.serial < save.serial) {
      // With no game on the server, the pending save's moves count from the givens.
      let from = { board: this.options.puzzle, notes: "", elapsed_ms: 0 };
      if (stored) from = sameWriter ? stored.progress : base;
      if (await this.#merge(from, save.progress)) this.listener.merged("outbox");
      this.#queue();
    }
    if (this.#isInOutbox) this.options.outbox.remove(save);
  }

  /** @param {import("./merge.js").Base} base @param {Progress} other */
  async #merge(base, other) {
    const cells = conflicts(this.game, base, other);
    return merge(this.game, base, other, cells.length > 0 ? await this.listener.conflict(cells, other) : "mine");
  }

  #queue() {
    this.#serial += 1;
    const { board, notes, elapsed_ms } = this.base;
    const progress = this.game.progress;
    const save = { ...this.#request(), progress };
    this.#isInOutbox = this.options.outbox.put({
      url: this.options.url,
      save,
      base: { board, notes, elapsed_ms },
      writtenAt: Date.now(),
    });
  }

  /** @param {Progress} [progress] @returns {SaveRequest} */
  #request(progress) {
    const { puzzle, id, writer } = this.options;
    return { puzzle, id, revision: this.revision, writer, serial: this.#serial, progress };
  }
}
