import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { Outbox } from "../../static/js/model/outbox.js";
import { Sync } from "../../static/js/model/sync.js";
import { BLANKS, PUZZLE, newGame, right, seeded } from "./fixtures.js";

/** The server's rule for saves, with a network that can lose requests or replies. */
class World {
  stored = null;
  network = "up";
  items = new Map();
  outbox = new Outbox({
    world: this,
    get length() {
      return this.world.items.size;
    },
    key: (index) => [...this.items.keys()][index],
    getItem: (key) => this.items.get(key) ?? null,
    setItem: (key, value) => this.items.set(key, value),
    removeItem: (key) => this.items.delete(key),
  });
  tabs = 0;

  post = async (url, { revision, writer, serial, progress }) => {
    if (this.network === "down") throw new Error("no network");
    const old = this.stored;
    const behind = old !== null && old.writer !== writer && old.revision !== revision;
    const repeat = old?.writer === writer && old.serial >= serial;
    if (progress && !behind && !repeat)
      this.stored = { revision: (old?.revision ?? 0) + 1, writer, serial, progress, result: null };
    if (this.network === "loses replies") throw new Error("no reply");
    return {
      saved: Boolean(progress) && !behind,
      revision: this.stored?.revision ?? 0,
      result: null,
      newer: behind ? old : undefined,
    };
  };

  async openTab(winner = "mine") {
    const tab = { game: newGame(), disputes: [] };
    const dispute = async (cells) => (tab.disputes.push(cells), winner);
    const listener = { status: (status) => (tab.status = status), replied() {}, merged() {}, dispute };
    tab.sync = new Sync(
      tab.game,
      { puzzle: PUZZLE, url: "/save", writer: `tab ${++this.tabs}`, post: this.post, outbox: this.outbox },
      listener,
    );
    tab.place = (cell, digit) => (tab.game.place(cell, digit), tab.sync.save());
    await tab.sync.open(this.stored);
    return tab;
  }
}

let world;
mock.timers.enable({ apis: ["setTimeout"] });
beforeEach(() => (world = new World()));

test("looking at a puzzle stores nothing", async () => {
  const tab = await world.openTab();
  await tab.sync.refresh();
  tab.sync.leave();
  assert.deepEqual([world.stored, world.items.size], [null, 0]);
});

test("moves made offline outlive their tab", async () => {
  const first = await world.openTab();
  world.network = "down";
  await first.place(0, 1);
  assert.equal(first.status, "offline");
  world.network = "up";
  const second = await world.openTab();
  assert.deepEqual([second.game.digits[0], world.stored.progress.board[0], world.items.size], [1, "1", 0]);
  assert.deepEqual(second.game.undo(), [0]);
});

test("a lost reply is not taken for another tab's save", async () => {
  const tab = await world.openTab();
  world.network = "loses replies";
  await tab.place(0, 1);
  world.network = "up";
  await tab.place(0, 4);
  assert.deepEqual([tab.disputes, tab.status, world.stored.progress.board[0]], [[], "saved", "4"]);
});

test("different digits in one cell are put to the player", async () => {
  for (const [winner, digit] of [
    ["mine", "4"],
    ["theirs", "1"],
  ]) {
    world = new World();
    const [first, second] = [await world.openTab(), await world.openTab(winner)];
    await first.place(0, 1);
    await second.place(0, 4);
    assert.deepEqual([second.disputes, world.stored.progress.board[0]], [[[0]], digit]);
  }
});

test("three tabs on a bad network end with every move", async () => {
  for (let seed = 1; seed <= 30; seed += 1) {
    world = new World();
    const [tabs, below] = [[await world.openTab(), await world.openTab(), await world.openTab()], seeded(seed)];
    const played = BLANKS.slice(0, 20);
    for (const cell of played) {
      world.network = ["up", "down", "loses replies"][below(3)];
      await tabs[below(3)].place(cell, right(cell));
    }
    world.network = "up";
    for (const tab of [...tabs, ...tabs]) await tab.sync.exchange();
    const expected = [...PUZZLE].map((char, cell) => (played.includes(cell) ? right(cell) : char)).join("");
    assert.deepEqual([world.stored.progress.board, ...tabs.map((tab) => tab.game.board)], Array(4).fill(expected));
    assert.equal(world.items.size, 0);
  }
});
