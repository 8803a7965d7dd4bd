import assert from "node:assert/strict";
import { test } from "node:test";
import { boardOf, useSite } from "../support.js";

const site = useSite();
const until = (page, status) => page.locator(`[data-status=${status}]`).waitFor();
const statusOf = (page) => page.locator(".vim").getAttribute("data-status");

/** Writes a digit in the next blank, and returns the board. */
async function move(page) {
  await page.keyboard.type("wi5");
  await page.keyboard.press("Escape");
  return boardOf(page);
}

async function start(page) {
  await page.keyboard.press(" ");
  await until(page, "started");
}

/** The board of a paused game, which this resumes. */
async function resume(page) {
  assert.equal(await statusOf(page), "paused");
  await page.keyboard.press("p");
  return boardOf(page);
}

async function secondTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

test("q does nothing in edit mode, and u takes a quit back, even after a reload and a stray Space", async () => {
  const page = await site.open("/vim");
  await start(page);
  await page.keyboard.type("wi5q");
  assert.equal(await statusOf(page), "started");
  const board = await boardOf(page);
  await page.keyboard.press("Escape");
  await page.keyboard.press("q");
  await page.reload();
  await start(page);
  await page.keyboard.press("q");
  assert.match(await page.locator(".vim-banner").textContent(), /Press u/);
  await page.keyboard.press("u");
  assert.equal(await resume(page), board);
});

test("two tabs keep a game each", async () => {
  const first = await site.open("/vim");
  const tabs = [first, await secondTab(first)];
  const boards = [];
  for (const tab of tabs) {
    await start(tab);
    boards.push(await move(tab));
    // As switching tabs does.
    await tab.keyboard.press("p");
  }
  for (const [index, tab] of tabs.entries()) {
    await tab.reload();
    assert.equal(await resume(tab), boards[index]);
  }
});

test("two tabs on one game keep each other's moves, and a quit in one leaves the other's game", async () => {
  const first = await site.open("/vim");
  await start(first);
  await move(first);
  const second = await secondTab(first);
  await resume(second);
  const board = await move(second);
  await second.keyboard.press("q");
  await start(second);
  await move(second);
  await first.reload();
  assert.equal(await resume(first), board);
});

test("a game that is won in one tab ends in the other, and does not come back", async () => {
  const { solution } = await site.puzzle();
  const first = await site.open(`/vim?puzzle=0${solution.slice(1)}`);
  await start(first);
  const second = await secondTab(first);
  await resume(second);
  await second.keyboard.type(`ggi${solution[0]}`);
  await until(second, "won");
  await first.locator(".vim strong", { hasText: "ended in another tab" }).waitFor();
  await first.keyboard.press("p");
  await first.reload();
  assert.equal(await statusOf(first), "waiting");
});

test("a game that release 1.0.0 kept opens whole", async () => {
  const { puzzle, solution, blanks } = await site.puzzle();
  const board = [...puzzle].with(blanks[0], solution[blanks[0]]).join("");
  const progress = { board, notes: "", history: "", tried: "", elapsed_ms: 65_000, hints: 0 };
  const editor = { cursor: blanks[0], mode: "normal", lastChange: null };
  const kept = JSON.stringify({ puzzle, progress, editor, limits: { keystrokes: 500 }, keystrokes: 7 });
  const page = await site.open("/vim");
  await page.evaluate((kept) => localStorage.setItem("saga.vim.game", kept), kept);
  await page.reload();
  assert.match(await page.locator(".vim-console").textContent(), /1:05keys 7\/500/);
  assert.equal(await resume(page), board);
});

test("the level and the limits survive a reload", async () => {
  const page = await site.open("/vim");
  await page.getByLabel("Medium").check({ force: true });
  await page.getByLabel("Time limit").fill("9");
  await page.getByLabel("Keystroke limit").fill("300");
  await page.reload();
  await start(page);
  assert.equal((await boardOf(page)).replaceAll(".", "").length, 31);
  assert.match(await page.locator(".vim-console").textContent(), /\/9:00keys 0\/300/);
});

test("a win made while the server is down reaches the bests without a reload", async () => {
  const { puzzle, solution, blanks } = await site.puzzle({ difficulty: "easy", method: "pattern", seed: 1 });
  const page = await site.open(`/vim?puzzle=${puzzle}`);
  await start(page);
  await site.server.kill();
  const failed = page.waitForEvent("requestfailed");
  for (const cell of blanks) await page.keyboard.type(`${cell > 0 ? "w" : ""}i${solution[cell]}\n`);
  await failed;
  await site.server.start();
  await page.locator("[data-best=easy]", { hasText: /\d/ }).waitFor();
});

test("the banner is on the board, and in view without scrolling", async () => {
  for (const viewport of [
    { width: 1366, height: 768 },
    { width: 1920, height: 950 },
  ]) {
    const page = await site.open("/vim", { viewport });
    const [banner, board] = await Promise.all(
      [".vim-banner", ".board"].map((part) => page.locator(part).boundingBox()),
    );
    assert.ok(banner.y > board.y && banner.y + banner.height < Math.min(viewport.height, board.y + board.height));
  }
});

test("u goes round the games that were quit", async () => {
  const page = await site.open("/vim");
  const boards = [];
  for (let game = 0; game < 3; game += 1) {
    await start(page);
    boards.push(await move(page));
    await page.keyboard.press("q");
  }
  await page.keyboard.type("uuu");
  assert.equal(await resume(page), boards[0]);
  await page.keyboard.type("quuuu");
  assert.equal(await resume(page), boards[0]);
});
