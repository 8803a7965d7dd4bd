import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, boardOf, useSite } from "../support.js";

const site = useSite();
const until = (page, status) => page.locator(`[data-status=${status}]`).waitFor();

test("a game is won by keys alone, across a reload, and sets a personal best", async () => {
  const page = await site.open("/vim");
  assert.equal(await boardOf(page), ".".repeat(81));
  await page.keyboard.press(" ");
  await until(page, "started");
  const puzzle = await boardOf(page);
  const { solution } = await site.server.post("/api/solve", { puzzle });
  const blanks = [...puzzle].flatMap((char, cell) => (char === "." ? [cell] : []));
  assert.equal(blanks.length, 40);

  for (const cell of blanks) {
    await page.keyboard.type(`${cell > 0 ? "w" : ""}i${solution[cell]}`);
    assert.equal(await page.locator(":focus").getAttribute("data-value"), solution[cell]);
    await page.keyboard.press("Escape");
    if (cell !== blanks[10]) continue;
    await page.reload();
    await until(page, "paused");
    await page.keyboard.press("p");
  }
  await until(page, "won");
  const [, keys, par, score] = (await page.locator(".vim-console").textContent()).match(
    /keys (\d+) par (\d+)score (\d+)/,
  );
  assert.equal(keys, par);
  await page.getByText("A new personal best").first().waitFor();
  await page.reload();
  assert.equal(await page.locator("[data-best=easy]").textContent(), score);
});

test("a refused key says why, a limit ends the game, and q quits", async () => {
  const page = await site.open(`/vim?puzzle=${(await site.puzzle()).puzzle}`);
  await page.getByLabel("Keystroke limit").fill("3");
  await page.keyboard.press(" ");
  await until(page, "started");
  await page.keyboard.press("h");
  assert.deepEqual(
    [await page.locator(".vim-message").textContent(), await page.locator(".refused").count()],
    ["That is the edge of the grid.", 1],
  );
  await page.keyboard.type("ll");
  await until(page, "over");
  await page.keyboard.press("q");
  await until(page, "waiting");
});

test("another page can mount the game", async () => {
  const page = await site.open("/chatlog");
  await page.evaluate(async () => {
    const { mountVimSudoku } = await import("/static/latest/js/vim-sudoku.js");
    const element = document.querySelector("main").appendChild(document.createElement("div"));
    window.manager = mountVimSudoku(
      element,
      { difficulty: "medium" },
      (manager) => (window.started = manager.startGame()),
    );
    await window.started;
  });
  await page.keyboard.type("3jl");
  const state = () =>
    page.evaluate(() =>
      (({ gameStatus, cursor, scoreManager, getKeyLog }) => [gameStatus, cursor, scoreManager.keystrokes, getKeyLog()])(
        window.manager,
      ),
    );
  assert.deepEqual(await state(), ["started", { row: 4, col: 2 }, 3, ["3", "j", "l"]]);
  assert.equal((await boardOf(page)).replaceAll(".", "").length, 31);
  await page.evaluate(() => (window.manager.clearKeyLog(), window.manager.togglePause()));
  assert.deepEqual(await state(), ["paused", { row: 4, col: 2 }, 3, []]);
});

test("a touch-only device is sent to the normal board", async () => {
  const visible = async (device) =>
    (await site.open("/vim", device)).getByRole("link", { name: "Play by touch" }).isVisible();
  assert.deepEqual([await visible(PHONE), await visible({})], [true, false]);
});
