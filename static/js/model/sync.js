// Keeps a game and the server's copy of it in step.
//
// A save carries the whole game and the revision that it builds on. The server takes it only if no other
// tab has written since; otherwise it answers with the newer game, which is merged here and saved again.

import { disputes, merge } from "./merge.js";
import { deliver } from "./outbox.js";

/** @typedef {import("./progress.js").Progress} Progress */
/** @typedef {{mistakes: number, best_ms: number}} Result */
/** @typedef {{hints: boolean, check: boolean, solver: boolean}} Help */
/** @typedef {{revision: number, writer: string, serial: number, progress: Progress, result: Result | null}} Stored */
/**
 * @typedef {object} Save
 * @property {string} puzzle
 * @property {string | null} [id] The saved puzzle that the game was opened from.
 * @property {number} revision
 * @property {string} writer Names this tab, so that a save whose reply was lost is not taken for another tab's.
 * @property {number} serial Orders this tab's saves.
 * @property {Progress} [progress] Left out to ask only for news.
 */
/** @typedef {{saved: boolean, revision: number, result: Result | null, newer?: Stored, help?: Help}} Reply */
/** @typedef {(url: string, save: Save) => Promise<Reply>} Post Rejects with a `status` if the server refused. */
/** @typedef {"saved" | "saving" | "offline" | "unkept" | "refused"} Status `unkept` is offline with no storage. */
/**
 * @typedef {object} Listener
 * @property {(status: Status, message?: string) => void} status
 * @property {(reply: Reply) => void} replied
 * @property {(from: "elsewhere" | "outbox") => void} merged The board has changed.
 * @property {(cells: number[], other: Progress) => Promise<"mine" | "theirs">} dispute
 */

const RETRY_MS = [500, 1000, 2000, 4000];

export class Sync {
  #serial = 0;
  #savedSerial = 0;
  #failures = 0;
  #busy = false;
  #kept = true;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;

  /**
   * @param {import("./game.js").Game} game
   * @param {{puzzle: string, id?: string | null, url: string, writer: string, post: Post, outbox: import("./outbox.js").Outbox}} link
   * @param {Listener} listener
   */
  constructor(game, link, listener) {
    this.game = game;
    this.link = link;
    this.listener = listener;
    this.revision = 0;
    /** @type {import("./merge.js").Base} */
    this.base = game.progress;
  }

  /** Whether there is a game to keep. Until there is, nothing is written. */
  get begun() {
    return this.revision > 0 || this.#serial > 0;
  }

  /** Takes the game that came with the page, then whatever closed tabs left unsent. @param {Stored | null} stored */
  async open(stored) {
    const { puzzle, url, outbox, post } = this.link;
    if (stored) {
      this.game.load(stored.progress);
      this.revision = stored.revision;
      this.base = stored.progress;
    }
    const forOtherGames = [];
    this.#busy = true;
    for (const letter of outbox.letters()) {
      if (letter.url === url && letter.save.puzzle === puzzle) await this.#adopt(letter, stored);
      else forOtherGames.push(letter);
    }
    this.#busy = false;
    if (this.#serial > 0) await this.exchange();
    await deliver(outbox, forOtherGames, post);
  }

  /** Call this after every change to the game. */
  save() {
    this.#queue();
    return this.exchange();
  }

  /** Saves the clock of a game under way, and learns what other tabs have done. */
  refresh() {
    return this.begun && this.game.timer.running ? this.save() : this.exchange();
  }

  /** The tab may be about to close, so this cannot wait for a save that is on its way. */
  leave() {
    if (!this.begun) return;
    const { post, url } = this.link;
    this.#queue();
    if (this.#busy) post(url, this.#request(this.game.progress)).catch(() => {});
    else void this.exchange();
  }

  /** Talks to the server until it has everything. */
  async exchange() {
    if (this.#busy) return;
    this.#busy = true;
    clearTimeout(this.#retry);
    try {
      do await this.#send();
      while (this.#serial > this.#savedSerial);
      this.#failures = 0;
      if (this.begun) this.listener.status("saved");
    } catch (error) {
      this.#fail(/** @type {Error & {status?: number}} */ (error));
    } finally {
      this.#busy = false;
    }
  }

  async #send() {
    const { post, url, outbox, writer } = this.link;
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
    const willPass = status === 0 || status === 408 || status === 429 || status >= 500;
    if (willPass) {
      const delay = RETRY_MS[Math.min(this.#failures, RETRY_MS.length - 1)];
      // The spread keeps a whole school from coming back in the same instant.
      this.#retry = setTimeout(() => this.exchange(), delay * (0.75 + Math.random() / 2));
      this.listener.status(this.#kept ? "offline" : "unkept");
    } else {
      this.listener.status("refused", message);
    }
    this.#failures += 1;
  }

  /** @param {import("./outbox.js").Letter} letter @param {Stored | null} stored */
  async #adopt({ save, base }, stored) {
    const sameWriter = stored?.writer === save.writer;
    if (!sameWriter || stored.serial < save.serial) {
      // With no game on the server, the letter's moves count from the givens.
      const from = sameWriter ? stored.progress : stored ? base : { board: this.link.puzzle, notes: "", elapsed_ms: 0 };
      if (await this.#merge(from, save.progress)) this.listener.merged("outbox");
      this.#queue();
    }
    if (this.#kept) this.link.outbox.remove(save);
  }

  /** @param {import("./merge.js").Base} base @param {Progress} other */
  async #merge(base, other) {
    const cells = disputes(this.game, base, other);
    return merge(this.game, base, other, cells.length > 0 ? await this.listener.dispute(cells, other) : "mine");
  }

  #queue() {
    this.#serial += 1;
    const { board, notes, elapsed_ms } = this.base;
    const progress = this.game.progress;
    const save = { ...this.#request(), progress };
    this.#kept = this.link.outbox.put({
      url: this.link.url,
      save,
      base: { board, notes, elapsed_ms },
      writtenAt: Date.now(),
    });
  }

  /** @param {Progress} [progress] @returns {Save} */
  #request(progress) {
    const { puzzle, id, writer } = this.link;
    return { puzzle, id, revision: this.revision, writer, serial: this.#serial, progress };
  }
}
