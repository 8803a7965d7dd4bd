// Games across tabs, devices, restored pages and outages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, boardOf, cellAt, fromMenu, quietMistake, untilSaved, untilValue, useSite, write } from "../support.js";

const site = useSite();
const clockOf = (page) => page.locator("[data-clock]").textContent();
const returnTo = (page) => page.evaluate(() => dispatchEvent(new Event("focus")));

async function fill(page, { solution }, cells) {
  for (const cell of cells) await write(page, cell, solution[cell]);
}

async function privateLink(page) {
  await fromMenu(page, "Continue on another device");
  const link = await page.getByLabel("Private link", { exact: true }).inputValue();
  await page.keyboard.press("Escape");
  return link;
}

async function accept(page, link) {
  await page.goto(link);
  await page.getByRole("button", { name: "Continue here" }).click();
  await page.locator(".is-draggable").waitFor();
}

async function secondTab(page, path) {
  const tab = await page.context().newPage();
  await tab.goto(path);
  return tab;
}

/** A puzzle with only its first few blanks left. */
async function shortPuzzle(count) {
  const { solution, blanks } = await site.puzzle();
  const puzzle = [...solution].map((digit, cell) => (blanks.slice(0, count).includes(cell) ? "." : digit)).join("");
  return { puzzle, solution, blanks: blanks.slice(0, count), path: `/play?puzzle=${puzzle}` };
}

test("linking two devices merges their games of one puzzle, and asks where they differ", async () => {
  const game = await site.puzzle();
  const [laptop, phone] = [await site.open(game.path), await site.open(game.path)];
  await fill(laptop, game, game.blanks.slice(0, 4));
  const link = await privateLink(laptop);
  await write(phone, game.blanks[0], (game.solution[game.blanks[0]] % 9) + 1);
  await fill(phone, game, [game.blanks[4]]);
  await untilSaved(phone);

  await accept(phone, link);
  await phone.getByRole("button", { name: "Keep the digits here" }).click();
  await untilSaved(phone);
  await returnTo(laptop);
  await untilValue(laptop, game.blanks[4], game.solution[game.blanks[4]]);
  const expected = [...game.puzzle].map((char, cell) => (cell <= game.blanks[4] ? game.solution[cell] : char));
  assert.deepEqual([await boardOf(laptop), await boardOf(phone)], [expected.join(""), expected.join("")]);
});

test("linking a device that has won leaves the other's unfinished game on both boards", async () => {
  const game = await shortPuzzle(3);
  const [laptop, phone] = [await site.open(game.path), await site.open(game.path)];
  await fill(phone, game, game.blanks.slice(0, 1));
  await untilSaved(phone);
  const begun = await boardOf(phone);
  const link = await privateLink(laptop);
  await fill(laptop, game, game.blanks);
  await untilSaved(laptop);

  await accept(phone, link);
  await untilSaved(phone);
  assert.equal(await boardOf(phone), begun);
  await returnTo(laptop);
  await laptop.locator("[data-advice]").getByText("Your win is kept").waitFor();
  assert.equal(await boardOf(laptop), begun);
});

test("an installed app, which has no address bar, takes a pasted private link", async () => {
  const game = await site.puzzle();
  const [safari, app] = [await site.open(game.path), await site.open("/play", PHONE)];
  await fill(safari, game, game.blanks.slice(0, 1));
  const link = await privateLink(safari);
  await app.evaluate(() => (window.matchMedia = (query) => ({ matches: query.includes("standalone") })));
  await fromMenu(app, "Continue on another device");
  const field = app.getByLabel("paste a private link");
  await field.fill(`${site.server.origin}/rules`);
  assert.match(await field.evaluate((input) => input.validationMessage), /not a private link/);
  await field.fill(link);
  await app.getByRole("button", { name: "Open" }).click();
  await app.getByRole("button", { name: "Continue here" }).click();
  await untilValue(app, game.blanks[0], game.solution[game.blanks[0]]);
});

test("a link made on /custom opens that puzzle, not the other device's latest", async () => {
  const [mine, theirs] = [await site.puzzle(), await site.puzzle({ seed: 2 })];
  const [laptop, phone] = [await site.open("/play"), await site.open("/play")];
  await laptop.request.post("/api/puzzles", { data: { puzzle: mine.puzzle } });
  await phone.request.post("/api/puzzles", { data: { puzzle: theirs.puzzle } });
  await laptop.goto("/custom");
  await accept(phone, await privateLink(laptop));
  assert.equal(await boardOf(phone), mine.puzzle);
});

test("a page left open adds no time while the game is paused on another device", async () => {
  const game = await site.puzzle();
  const [laptop, phone] = [await site.open("/healthz"), await site.open("/healthz")];
  await laptop.clock.install();
  await laptop.goto(game.path);
  await fill(laptop, game, [game.blanks[0]]);
  await accept(phone, await privateLink(laptop));
  await phone.getByRole("button", { name: "Pause" }).click();
  await untilSaved(phone);
  const paused = await clockOf(phone);

  for (let poll = 0; poll < 3; poll += 1) {
    await Promise.all([laptop.waitForResponse("**/api/games"), laptop.clock.runFor(20_000)]);
  }
  await phone.reload();
  await phone.locator("[data-pause-cover]").waitFor();
  assert.deepEqual([await clockOf(phone), await clockOf(laptop)], [paused, paused]);
});

test("a page restored from the cache keeps what was erased while the server was down", async () => {
  const { blanks, path } = await site.puzzle();
  const page = await site.open(path);
  const context = page.context();
  const cachedPage = async () => ({ contentType: "text/html", body: await (await page.request.get(path)).text() });
  const cached = [await cachedPage()];
  await write(page, blanks[0], 1);
  await untilSaved(page);
  cached.push(await cachedPage());
  await cellAt(page, blanks[1]).click();
  await page.keyboard.type("m5m");
  await untilSaved(page);
  cached.push(await cachedPage());

  await context.route("**/api/**", (route) => route.abort());
  for (const cell of blanks.slice(0, 2)) await write(page, cell, "Backspace");
  await write(page, blanks[2], 3);
  const board = await boardOf(page);
  await page.close();

  for (const copy of cached) {
    const restored = await context.newPage();
    await restored.route("**/play?*", (route) => route.fulfill(copy));
    await restored.goto(path);
    await restored.locator("[data-save-sign=offline]").waitFor();
    assert.equal(await boardOf(restored), board);
    assert.match(await cellAt(restored, blanks[1]).getAttribute("aria-label"), /blank$/);
    await restored.close();
  }
});

test("a mistake and a hint in one tab count after another tab's offline moves are merged", async () => {
  const game = await shortPuzzle(4);
  const first = await site.open(game.path);
  const second = await secondTab(first, game.path);
  await first.evaluate(() => addEventListener("focus", (event) => event.stopImmediatePropagation(), true));
  await second.route("**/api/games", (route) => route.abort());
  await fill(second, game, [game.blanks[0]]);
  await second.close();

  await write(first, game.blanks[1], (game.solution[game.blanks[1]] % 9) + 1);
  await first.getByRole("button", { name: "Hint" }).click();
  await first.getByRole("heading", { name: "Fix this first" }).waitFor();
  await write(first, game.blanks[1], "Backspace");
  await untilSaved(first);
  await first.reload();
  await untilValue(first, game.blanks[0], game.solution[game.blanks[0]]);
  await fill(first, game, game.blanks.slice(1));
  assert.deepEqual(await first.locator("#win:modal :is([data-mistakes], [data-hints])").allTextContents(), ["1", "1"]);
});

test("a reload ends no pause, and the same hint counts once", async () => {
  const game = await shortPuzzle(2);
  const page = await site.open(game.path);
  for (let load = 0; load < 2; load += 1) {
    await page.getByRole("button", { name: "Hint" }).click();
    await page.getByRole("button", { name: "Explain" }).waitFor();
    await page.getByRole("button", { name: "Pause" }).click();
    await untilSaved(page);
    await page.reload();
    await page.locator("[data-pause-cover]").getByRole("button", { name: "Resume" }).click();
  }
  await fill(page, game, game.blanks);
  assert.equal(await page.locator("#win:modal [data-hints]").textContent(), "1");
});

test("the daily page shows the streak after Back, and sends a win that is waiting", async () => {
  for (const isOffline of [false, true]) {
    const page = await site.open("/daily");
    await page.getByRole("link", { name: "Beginner" }).click();
    await page.locator(".is-draggable").waitFor();
    const puzzle = await boardOf(page);
    const { solution } = await site.server.post("/api/solve", { puzzle });
    const last = puzzle.lastIndexOf(".");
    const board = `${solution.slice(0, last)}.${solution.slice(last + 1)}`;
    const progress = { board, notes: "", history: "", tried: "", elapsed_ms: 0, hints: 0 };
    await page.request.post("/api/games", { data: { puzzle, revision: 0, writer: "earlier", serial: 1, progress } });
    await page.reload();
    if (isOffline)
      await page.route("**/api/games", (route) => (page.url().includes("beginner") ? route.abort() : route.continue()));
    await write(page, last, solution[last]);
    await page.locator(`[data-save-sign=${isOffline ? "offline" : "saved"}]`).waitFor();
    await page.goBack();
    await page.getByText("1-day streak").waitFor();
  }
});

test("erasing a wrong digit gives its neighbors their marks back", async () => {
  const game = await site.puzzle({ difficulty: "difficult", seed: 1 });
  const [page, { cell, digit }] = [await site.open(game.path), quietMistake(game)];
  const labels = () => page.locator(".cell").evaluateAll((cells) => cells.map((one) => one.getAttribute("aria-label")));
  await page.keyboard.press("f");
  const filled = await labels();
  await write(page, cell, digit);
  await page.reload();
  await write(page, cell, "Backspace");
  assert.deepEqual(await labels(), filled);
});

test("a digit's key is not finished once Check has called one of them wrong", async () => {
  const game = await site.puzzle({ difficulty: "difficult", seed: 1 });
  const page = await site.open(game.path);
  const ones = game.blanks.filter((cell) => game.solution[cell] === "1");
  await fill(page, game, ones);
  const key = page.locator('[data-digit="1"]');
  assert.equal(await key.getAttribute("aria-label"), "1, finished");
  const wrong = [{ row: Math.floor(ones[0] / 9) + 1, col: (ones[0] % 9) + 1 }];
  await page.route("**/api/check", (route) => route.fulfill({ json: { wrong } }));
  await page.getByRole("button", { name: "C: check" }).click();
  await page.getByRole("button", { name: "Go back" }).waitFor();
  assert.equal(await key.getAttribute("aria-label"), "1, 1 left");
});

test("Hint says that it is waiting for a slow server, and asks only once", async () => {
  const page = await site.open("/play", PHONE);
  const held = [];
  await page.route("**/api/hint", (route) => held.push(route));
  await page.getByRole("button", { name: "Hint" }).tap();
  await page.locator(".advice").getByText("Asking the server").waitFor();
  await page.getByRole("button", { name: "Hint" }).tap();
  await held[0].continue();
  await page.getByRole("button", { name: "Explain" }).waitFor();
  assert.equal(held.length, 1);
});

test("without JavaScript, Reset asks first, and Back finds the digits of a Save that failed", async () => {
  const { puzzle, blanks, path } = await site.puzzle();
  const page = await site.open(path, { javaScriptEnabled: false });
  const input = (index) => cellAt(page, blanks[index]).locator("input");
  await input(0).fill("7");
  await page.route("**/play?*", (route) => route.fulfill({ status: 502, body: "Bad Gateway" }), { times: 1 });
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByText("Bad Gateway").waitFor();
  await page.goBack();
  assert.equal(await input(0).inputValue(), "7");

  await page.getByRole("button", { name: "Save" }).click();
  await page.getByText("Saved.").waitFor();
  await page.locator(".no-js-only").getByText("Reset", { exact: true }).click();
  assert.notEqual(await boardOf(page), puzzle);
  await page.getByRole("button", { name: "Yes, clear all my digits" }).click();
  await untilValue(page, blanks[0], "");
});

test("Back to a cached page shows the moves saved since it was made, while the server is out of reach", async () => {
  const game = await site.puzzle();
  const page = await site.open(game.path);
  const cached = { contentType: "text/html", body: await (await page.request.get(game.path)).text() };
  await fill(page, game, game.blanks.slice(0, 2));
  await untilSaved(page);
  const board = await boardOf(page);
  await page.goto("/rules");

  await page.route("**/play?*", (route) => route.fulfill(cached));
  await page.route("**/api/**", (route) => route.abort());
  await page.goBack();
  await page.locator(".is-draggable").waitFor();
  assert.equal(await boardOf(page), board);
});
