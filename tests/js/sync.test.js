import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { Outbox } from "../../static/js/model/sync/outbox.js";
import { Sync } from "../../static/js/model/sync/sync.js";
import { BLANKS, PUZZLE, newGame, right, seeded } from "./fixtures.js";

/** The server's rule for saves, with a network that can lose requests or replies. */
class FakeServer {
  stored = null;
  network = "up";
  items = new Map();
  outbox = new Outbox({
    server: this,
    get length() {
      return this.server.items.size;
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
    const tab = { game: newGame(), conflicts: [] };
    const conflict = async (cells) => (tab.conflicts.push(cells), winner);
    const listener = { status: (status) => (tab.status = status), replied() {}, merged() {}, conflict };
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

let server;
mock.timers.enable({ apis: ["setTimeout"] });
beforeEach(() => (server = new FakeServer()));

test("looking at a puzzle stores nothing", async () => {
  const tab = await server.openTab();
  await tab.sync.refresh();
  tab.sync.saveBeforeClose();
  assert.deepEqual([server.stored, server.items.size], [null, 0]);
});

test("moves made offline outlive their tab", async () => {
  const first = await server.openTab();
  server.network = "down";
  await first.place(0, 1);
  assert.equal(first.status, "offline");
  server.network = "up";
  const second = await server.openTab();
  assert.deepEqual([second.game.digits[0], server.stored.progress.board[0], server.items.size], [1, "1", 0]);
  assert.deepEqual(second.game.undo(), [0]);
});

test("a lost reply is not taken for another tab's save", async () => {
  const tab = await server.openTab();
  server.network = "loses replies";
  await tab.place(0, 1);
  server.network = "up";
  await tab.place(0, 4);
  assert.deepEqual([tab.conflicts, tab.status, server.stored.progress.board[0]], [[], "saved", "4"]);
});

test("different digits in one cell are put to the player", async () => {
  for (const [winner, digit] of [
    ["mine", "4"],
    ["theirs", "1"],
  ]) {
    server = new FakeServer();
    const [first, second] = [await server.openTab(), await server.openTab(winner)];
    await first.place(0, 1);
    await second.place(0, 4);
    assert.deepEqual([second.conflicts, server.stored.progress.board[0]], [[[0]], digit]);
  }
});

test("three tabs on a bad network end with every move", async () => {
  for (let seed = 1; seed <= 30; seed += 1) {
    server = new FakeServer();
    const [tabs, below] = [[await server.openTab(), await server.openTab(), await server.openTab()], seeded(seed)];
    const played = BLANKS.slice(0, 20);
    for (const cell of played) {
      server.network = ["up", "down", "loses replies"][below(3)];
      await tabs[below(3)].place(cell, right(cell));
    }
    server.network = "up";
    for (const tab of [...tabs, ...tabs]) await tab.sync.exchange();
    const expected = [...PUZZLE].map((char, cell) => (played.includes(cell) ? right(cell) : char)).join("");
    assert.deepEqual([server.stored.progress.board, ...tabs.map((tab) => tab.game.board)], Array(4).fill(expected));
    assert.equal(server.items.size, 0);
  }
});
