// Devices and tabs that run the real saving model, on a network that the test controls.

import { Game } from "../../static/js/model/game.js";
import { deliverPendingSaves } from "../../static/js/model/sync/deliver.js";
import { Outbox } from "../../static/js/model/sync/outbox.js";
import { Sync } from "../../static/js/model/sync/sync.js";
import { BLANKS, PUZZLE, fakeTimer, right } from "./fixtures.js";

export const SAVE_URL = "/api/games";

let writers = 0;
let timeOfDay = Date.now();

export class Device {
  /** `up`, `down`, `full`, `loses replies`, or `slow`, which holds requests and replies until they are released. */
  network = "up";
  held = [];
  items = new Map();
  #onTheWay = new Set();

  constructor(server, cookie) {
    this.server = server;
    this.cookie = cookie;
  }

  /** A closed tab gets no replies, and so does nothing more. */
  connection(isClosed = () => false) {
    const { items } = this;
    const storage = {
      get length() {
        return items.size;
      },
      key: (index) => [...items.keys()][index],
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => items.set(key, value),
      removeItem: (key) => items.delete(key),
    };
    const post = (url, save) =>
      new Promise((resolve, reject) => {
        const unlessClosed = (settle) => (value) => isClosed() || settle(value);
        this.#post(JSON.stringify(save)).then(unlessClosed(resolve), unlessClosed(reject));
      });
    const newWriter = () => `tab${String((writers += 1)).padStart(7, "0")}`;
    return { post, outbox: new Outbox(storage), newWriter, now: () => (timeOfDay += 1) };
  }

  async #post(body) {
    const { network } = this;
    const hold = () => new Promise((release) => this.held.push(release));
    if (network === "down") throw new Error("no network");
    if (network === "full") throw Object.assign(new Error("The database is full."), { status: 503 });
    if (network === "slow") await hold();
    const request = this.server.save(this.cookie, JSON.parse(body));
    this.#onTheWay.add(request);
    const reply = await request.finally(() => this.#onTheWay.delete(request));
    if (network === "loses replies") throw new Error("no reply");
    if (network === "slow") await hold();
    return reply;
  }

  /** Waits until nothing more happens without the test's doing. */
  async settle() {
    do {
      await Promise.all(this.#onTheWay);
      await new Promise(setImmediate);
    } while (this.#onTheWay.size > 0);
  }

  /** With `stored`, the page comes from the browser's cache. */
  async openTab(stored = this.server.page(this.cookie)) {
    const tab = new Tab(this, await stored);
    await this.settle();
    return tab;
  }

  async openList() {
    return deliverPendingSaves(this.connection());
  }
}

/** It drives the model as controllers/play/game.js does. */
class Tab {
  isClosed = false;

  constructor(device, stored) {
    const { timer, wait } = fakeTimer();
    Object.assign(this, { device, stored, wait, game: new Game(PUZZLE, timer) });
    const listener = { status: (status) => (this.status = status), merged: () => this.#runClock() };
    this.sync = new Sync(
      this.game,
      { puzzle: PUZZLE, url: SAVE_URL },
      device.connection(() => this.isClosed),
      listener,
    );
    this.sync.open(structuredClone(stored));
    if (!this.game.won && !this.game.paused && !this.sync.replica.holdsClock) void this.sync.save();
    this.#runClock();
    void this.sync.exchange();
  }

  get conflicts() {
    return this.sync.replica.conflicts;
  }

  #runClock() {
    this.game.timer.running = !this.game.won && !this.game.paused && this.sync.replica.holdsClock;
  }

  async play(change) {
    change(this.game);
    void this.sync.save();
    this.#runClock();
    await this.device.settle();
  }

  place(cell, digit) {
    return this.play((game) => game.place(cell, digit));
  }

  win() {
    return this.play((game) => BLANKS.forEach((cell) => game.place(cell, right(cell))));
  }

  async resolve(winner) {
    void this.sync.resolveConflicts(winner);
    await this.device.settle();
  }

  async refresh() {
    void this.sync.refresh();
    await this.device.settle();
  }

  async close() {
    if (this.game.timer.running) this.sync.saveTime();
    this.isClosed = true;
    await this.device.settle();
  }
}
