// Saving from the generator, and deleting games that other tabs still hold.

import assert from "node:assert/strict";
import { test } from "node:test";
import { boardOf, untilSaved, useSite, write } from "../support.js";

const site = useSite();
const STILL = { reducedMotion: "reduce" };
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function deleteGame(page) {
  await page.goto("/games");
  await page.getByRole("link", { name: "Rename or delete" }).click();
  await press(page, "Delete the game");
  await page.getByText("The game is deleted.").waitFor();
}

test("Save, reload and Play open the one saved puzzle", async () => {
  const page = await site.open("/generate?difficulty=easy&seed=7", STILL);
  await page.getByLabel("Title (optional)").fill("Seven");
  await press(page, "Save");
  const link = await page.locator("[data-saved] a").getAttribute("href");
  await page.reload();
  assert.equal(await page.getByLabel("Title (optional)").inputValue(), "Seven");
  await press(page, "Play This Puzzle");
  await page.waitForURL(link);
  await page.goto("/games");
  assert.equal(await page.locator("#saved + ul > li").count(), 1);
});

test("a pattern puzzle's seed, entered on its page, gives the same grid", async () => {
  const page = await site.open("/generate?difficulty=medium&method=pattern&seed=5", STILL);
  const grid = await boardOf(page);
  await page.getByText("By kind, grade, technique or seed").click();
  await page.getByLabel("Seed (optional)").fill("5");
  await press(page, "Make to order");
  await page.waitForURL(/kind=/);
  assert.equal(await boardOf(page), grid);
});

test("a tab that still shows a deleted game clears it, says why, and can start anew", async () => {
  const { path, puzzle, solution, blanks } = await site.puzzle();
  const board = await site.open(path);
  await write(board, blanks[0], solution[blanks[0]]);
  await untilSaved(board);
  const list = await board.context().newPage();
  await deleteGame(list);

  await board.evaluate(() => dispatchEvent(new Event("focus")));
  await board.getByRole("heading", { name: "Game deleted" }).waitFor();
  await untilSaved(board);
  assert.equal(await boardOf(board), puzzle);
  await list.reload();
  await list.getByText("No games yet").waitFor();

  await write(board, blanks[1], solution[blanks[1]]);
  await untilSaved(board);
  await list.reload();
  await list.getByText(`${blanks.length - 1} to go`).waitFor();
});

test("moves left unsent on another device do not bring a deleted game back", async () => {
  const { path, puzzle, solution, blanks } = await site.puzzle();
  const phone = await site.open(path);
  await write(phone, blanks[0], solution[blanks[0]]);
  await untilSaved(phone);
  await phone.route("**/api/games", (route) => route.abort());
  await write(phone, blanks[1], solution[blanks[1]]);
  await phone.locator("[data-save-sign=offline]").waitFor();
  await phone.goto("/rules");

  const laptop = await site.open("/rules");
  await laptop.context().addCookies(await phone.context().cookies());
  await deleteGame(laptop);

  await phone.unrouteAll();
  await phone.goto("/games");
  await phone.waitForFunction(() => !Object.keys(localStorage).some((key) => key.startsWith("saga.outbox.")));
  await laptop.reload();
  await laptop.getByText("No games yet").waitFor();
  await laptop.goto(path);
  assert.equal(await boardOf(laptop), puzzle);
});
