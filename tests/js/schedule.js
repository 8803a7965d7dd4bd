// A seeded random schedule of moves, erasures, tabs, devices, outages, lost replies and stale pages.
//
// Each digit, mark and hint is written at most once. So, without knowing how merging works, the test can say what the
// game must hold in the end: all that was written, less what some tab showed and its player then removed.

import assert from "node:assert/strict";
import { digitsOf, readField } from "../../static/js/model/cell-state.js";
import { digitsIn } from "../../static/js/model/sync/facts.js";
import { Device } from "./devices.js";
import { BLANKS, seeded } from "./fixtures.js";

const STEPS = 40;
const NETWORKS = ["up", "up", "down", "loses replies", "slow", "slow"];
/** Few cells, so that tabs often write in the same one. */
const CELLS = BLANKS.slice(0, 5);

function itemsOnBoard(game) {
  const inCell = (cell) => {
    const state = game.cellStates[cell];
    const digit = readField(state, "digit");
    return [
      ...(digit ? [`digit ${cell} ${digit}`] : []),
      ...digitsOf(readField(state, "center")).map((mark) => `mark ${cell} ${mark}`),
      ...digitsOf(game.tried[cell]).map((tried) => `tried ${cell} ${tried}`),
    ];
  };
  return new Set([...CELLS.flatMap(inCell), ...[...game.hintIds].map((id) => `hint ${id}`)]);
}

/** With the digits that wait for the player to choose. */
function itemsShown({ game, sync }) {
  const hidden = digitsIn(sync.replica.set).map(({ cell, digit }) => `digit ${cell} ${digit}`);
  return new Set([...hidden, ...itemsOnBoard(game)]);
}

export class Schedule {
  tabs = [];
  pages = [];
  written = new Set();
  removed = new Set();
  /** Written again by Undo or by settling a conflict, perhaps while another tab erased it. Either outcome is right. */
  rewritten = new Set();
  /** Moves in a tab that fails this are not expected in the end. */
  counts = () => true;

  constructor(server, cookies, seed) {
    this.server = server;
    this.devices = cookies.map((cookie) => new Device(server, cookie));
    this.below = seeded(seed);
  }

  pick(list) {
    return list[this.below(list.length)];
  }

  async run() {
    const moves = ["place", "place", "place", "mark", "mark", "erase", "erase", "undo", "hint", "reset"];
    const events = [
      "open",
      "openStale",
      "close",
      "refresh",
      "refresh",
      "network",
      "network",
      "release",
      "release",
      "link",
      "list",
    ];
    for (let step = 0; step < STEPS; step += 1) {
      if (this.tabs.length === 0) await this.open();
      if (this.below(2) === 0) await this.move(this.pick(this.tabs), this.pick(moves));
      else await this[this.pick(events)]();
    }
  }

  async move(tab, kind) {
    if (tab.game.won) return;
    while (tab.conflicts.length > 0) await this.resolve(tab);
    const [cell, digit] = [this.pick(CELLS), this.below(9) + 1];
    const isUsed = (name) => this.written.has(`${name} ${cell} ${digit}`);
    const changes = {
      place: (game) => isUsed("digit") || game.place(cell, digit),
      mark: (game) => isUsed("mark") || game.toggleMark([cell], "center", digit),
      erase: (game) => game.erase([cell]),
      undo: (game) => game.undo(),
      hint: (game) => game.hintIds.add(`step${this.written.size}`),
      reset: (game) => game.reset(),
    };
    tab.wait(1);
    await tab.play((game) => {
      const before = itemsOnBoard(game);
      changes[kind](game);
      const after = itemsOnBoard(game);
      for (const item of after) {
        if (before.has(item)) continue;
        (this.written.has(item) ? this.rewritten : this.written).add(item);
        if (!this.counts(tab)) this.removed.add(item);
      }
      for (const item of before) if (!after.has(item)) this.removed.add(item);
    });
  }

  async resolve(tab) {
    const [winner, loser] = this.below(2) === 0 ? ["mine", "theirs"] : ["theirs", "mine"];
    for (const conflict of tab.conflicts) {
      this.rewritten.add(`digit ${conflict.cell} ${conflict[winner]}`);
      this.removed.add(`digit ${conflict.cell} ${conflict[loser]}`);
    }
    await tab.resolve(winner);
  }

  async open() {
    const tab = await this.pick(this.devices).openTab();
    this.tabs.push(tab);
    this.pages.push(tab);
  }

  async openStale() {
    const { device, stored } = this.pick(this.pages);
    this.tabs.push(await device.openTab(stored));
  }

  async close() {
    const [tab] = this.tabs.splice(this.below(this.tabs.length), 1);
    await tab.close();
  }

  refresh() {
    return this.pick(this.tabs).refresh();
  }

  network() {
    this.pick(this.devices).network = this.pick(NETWORKS);
  }

  /** Lets one request or reply through, in any order. */
  async release() {
    const device = this.pick(this.devices);
    device.held.splice(this.below(device.held.length), 1)[0]?.();
    await device.settle();
  }

  link() {
    return this.server.link(this.pick(this.devices).cookie, this.pick(this.devices).cookie);
  }

  async list() {
    const device = this.pick(this.devices);
    void device.openList();
    await device.settle();
  }

  /** Brings the network back, links every device and lets all that waits arrive. */
  async heal() {
    for (const device of this.devices) {
      device.network = "up";
      await this.server.link(this.devices[0].cookie, device.cookie);
      while (device.held.length > 0) {
        device.held.shift()();
        await device.settle();
      }
    }
    for (const tab of this.tabs) await tab.refresh();
    for (const device of this.devices) await device.openList();
    this.tabs.push(await this.devices[0].openTab());
    for (const tab of this.tabs) await tab.refresh();
    assert.deepEqual(
      this.devices.map((device) => device.items.size),
      this.devices.map(() => 0),
    );
  }

  assertNothingLostOrRevived() {
    const isCertain = (item) => !this.rewritten.has(item) || !this.removed.has(item);
    const expected = [...this.written].filter((item) => !this.removed.has(item)).sort();
    for (const tab of this.tabs) {
      assert.deepEqual([...itemsShown(tab)].filter(isCertain).sort(), expected);
      assert.deepEqual(itemsShown(tab), itemsShown(this.tabs[0]));
    }
  }
}
