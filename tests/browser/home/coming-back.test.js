// The home page, the day's turn, the look back and the menus.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, fromMenu, untilSaved, useSite, write } from "../support.js";

const site = useSite();

test("a phone's first screen has a board, today's puzzles and the way into a class", async () => {
  const page = await site.open("/", PHONE);
  for (const selector of [".lead-game .thumbnail", ".today li:last-child", ".join button"]) {
    const { y, height } = await page.locator(selector).boundingBox();
    assert.ok(y + height <= PHONE.viewport.height, selector);
  }
});

test("today is the device's own day from the first visit", async () => {
  for (const timezoneId of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
    const page = await site.open("/daily", { timezoneId });
    const today = new Date().toLocaleDateString("sv", { timeZone: timezoneId });
    await page.locator(`[data-today="${today}"]`).waitFor();
  }
});

test("My games has the device's dates, also once the browser has dropped the zone's cookies", async (context) => {
  context.after(() => site.server.setClock());
  site.server.setClock("2027-03-08T17:15-08:00");
  const { path, blanks } = await site.puzzle();
  const page = await site.open(path, { timezoneId: "America/Los_Angeles" });
  await write(page, blanks[0], 1);
  await untilSaved(page);
  await page.context().clearCookies({ name: /zone|offset/ });
  await page.goto("/games");
  await page.locator(".tile").getByText("March 8, 2027").waitFor();
});

test("the win dialog leads to the position at which a hint was taken", async () => {
  const game = await site.puzzle({ grade: "beginner", seed: 1 });
  const page = await site.open(game.path);
  const [early, late] = [game.blanks.slice(0, 5), game.blanks.slice(5)];
  for (const cell of early) await write(page, cell, game.solution[cell]);
  await page.getByRole("button", { name: "Hint" }).click();
  await page.getByRole("button", { name: "Explain" }).waitFor();
  await untilSaved(page);
  await page.reload();
  // Digits that come back keep their times.
  await fromMenu(page, "Reset");
  await page.getByRole("button", { name: "Undo" }).first().click();
  for (const cell of late) await write(page, cell, game.solution[cell]);

  await page.locator("#win").getByText(`With ${late.length} to go, you took a hint`).waitFor();
  await page.getByRole("link", { name: "See that position" }).click();
  const board = [...game.solution].map((digit, cell) => (late.includes(cell) ? "0" : digit)).join("");
  assert.equal(new URL(page.url()).searchParams.get("board"), board);
});

test("a menu shows the grades first, and techniques on request", async () => {
  const page = await site.open("/worksheet");
  const menu = page.locator("select[name=kind]");
  await menu.getByText("A technique…").waitFor({ state: "attached" });
  // Six grades, three least ratings, and the stand-in.
  assert.equal(await menu.locator("option").count(), 10);
  await menu.selectOption({ label: "A technique…" });
  assert.equal(await menu.inputValue(), "technique:full-house");
  await menu.selectOption({ label: "X-Wing" });
});
