// The clock measures the solve: from first sight, not behind a cover, and with no record for work done elsewhere.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ADMIN_TOKEN, PHONE, asTeacher, fromMenu, untilSaved, untilValue, useSite, write } from "../support.js";

const site = useSite();

async function secondsOn(page) {
  const text = await page.locator("[data-clock]").textContent();
  return text.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
}

/** A page whose time passes only when the test says so. */
async function openStill(path, options) {
  const page = await site.open("/healthz", options);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.goto(path);
  return page;
}

test("the time before the first move survives a reload, and a look is neither listed nor a play", async () => {
  const { id } = await site.server.post("/api/puzzles", { puzzle: (await site.puzzle()).puzzle });
  const page = await openStill(`/p/${id}`);
  await page.clock.runFor(7000);
  await page.reload();
  assert.equal(await secondsOn(page), 7);
  await untilSaved(page);
  await page.goto("/games");
  await page.getByText("No games yet").waitFor();
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
  const listed = await (await fetch(`${site.server.origin}/api/admin/puzzles`, { headers })).text();
  assert.match(listed, /"plays":0/);
});

test("a dialog stops the clock and hides the digits, and the time before it is kept", async () => {
  const page = await openStill("/play");
  await page.clock.runFor(4000);
  await fromMenu(page, "Settings");
  await page.clock.runFor(30_000);
  assert.equal(await secondsOn(page), 4);
  assert.match(await page.locator(".stage .board-frame").evaluate((board) => getComputedStyle(board).filter), /blur/);
  await page.reload();
  await fromMenu(page, "Keys and how to play");
  await page.keyboard.press("Escape");
  await page.clock.runFor(2000);
  assert.equal(await secondsOn(page), 6);
});

test("ten seconds of play on a tablet that is then put down stay ten seconds", async () => {
  const { puzzle, blanks, solution } = await site.puzzle();
  const { id } = await site.server.post("/api/puzzles", { puzzle });
  const made = await site.server.post("/api/classes", { title: "Oak", puzzles: [id], pupils: ["Amina"] });
  await asTeacher(made.teacher_url, "/pupils", { action: "settings", allow: "tap" });
  const page = await openStill(made.join_url, PHONE);
  await page.getByRole("button", { name: "Amina" }).tap();
  await page.locator(".tile a").first().tap();
  await page.locator(".is-draggable").waitFor();
  await page.clock.runFor(10_000);
  await write(page, blanks[0], solution[blanks[0]]);
  await page.clock.runFor(7 * 60_000);
  await page.getByRole("button", { name: "Yes, that's me" }).tap();
  await page.clock.runFor(1000);
  assert.equal(await secondsOn(page), 11);
  await page.reload();
  assert.equal(await secondsOn(page), 11);
});

test("a win from paper, a link or the solver sets no best time, and the next attempt does", async () => {
  const { solution } = await site.puzzle();
  const path = `/play?puzzle=00${solution.slice(2)}`;
  const position = `${path}&board=0${solution.slice(1)}`;
  for (const start of [position, `${position}&shared=1&candidates=`, path]) {
    const page = await site.open(start);
    if (start === path) {
      await page.getByRole("link", { name: "Watch AI Solve" }).click();
      await page.waitForURL(/solve/);
      await page.getByRole("link", { name: "Play This Puzzle" }).click();
      await page.locator("[data-advice]").getByText("seen this puzzle in the solver").waitFor();
      await write(page, 1, solution[1]);
    }
    await untilValue(page, 1, solution[1]);
    await write(page, 0, solution[0]);
    await untilSaved(page);
    const myGames = async () => (await page.request.get("/games")).text();
    assert.doesNotMatch(await myGames(), /Best/);
    await page.locator("#win").getByText("sets no best time").waitFor();

    await page.locator("#win").getByText("Play again").click();
    for (const cell of [0, 1]) await write(page, cell, solution[cell]);
    await untilSaved(page);
    assert.match(await myGames(), /Best 0:/);
  }
});

test("an open board does not bring an erased game back, until its next move", async () => {
  const { path, blanks, solution } = await site.puzzle();
  const page = await site.open(path);
  await write(page, blanks[0], solution[blanks[0]]);
  await untilSaved(page);
  await page.request.post("/privacy/my-data", { form: { erase: "all" } });
  await page.request.get("/play");
  const isListed = async () => !(await (await page.request.get("/games")).text()).includes("No games yet");
  const saved = page.waitForResponse((reply) => reply.request().postData()?.includes("progress"));
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await saved;
  assert.equal(await isListed(), false);

  await write(page, blanks[1], solution[blanks[1]]);
  await untilSaved(page);
  assert.equal(await isListed(), true);
});

test("the solver counts from another tab too, and a dialog does not blur the printed board", async () => {
  const { path, puzzle } = await site.puzzle();
  const page = await site.open(path);
  const other = await page.context().newPage();
  await other.goto(`/solve?puzzle=${puzzle}`, { waitUntil: "networkidle" });
  await other.close();
  await page.reload();
  await page.locator("[data-advice]").getByText("seen this puzzle in the solver").waitFor();

  await fromMenu(page, "Settings");
  await page.locator(".is-covered").waitFor();
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator(".stage .board-frame").evaluate((board) => getComputedStyle(board).filter), "none");
});
