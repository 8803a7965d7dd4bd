import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, boardOf, cellAt, fromMenu, quietMistake, untilSaved, untilValue, useSite, write } from "../support.js";

const site = useSite();
const key = (page, digit) => page.locator(`[data-digit="${digit}"]`);
const labelOf = (page, cell) => cellAt(page, cell).getAttribute("aria-label");

test("digit then cell, cell then digit and the keyboard lead to a win", async () => {
  const game = await site.puzzle();
  const { solution, blanks, path } = game;
  const page = await site.open(path, PHONE);
  const [first, second, ...rest] = blanks;
  await key(page, solution[first]).tap();
  await cellAt(page, first).tap();
  await key(page, solution[first]).tap();
  await cellAt(page, second).tap();
  await key(page, solution[second]).tap();
  assert.equal(await page.locator(".board input").count(), 0);
  await write(page, rest[0], (solution[rest[0]] % 9) + 1);
  for (const cell of rest) await write(page, cell, solution[cell]);
  assert.equal(await page.locator("#win:modal [data-mistakes]").textContent(), "1");
  await untilSaved(page);
  await page.locator("#win").getByRole("link", { name: "Next puzzle" }).tap();
  await page.waitForURL((url) => !url.href.includes(game.puzzle) && url.pathname === "/play");
  await page.goto("/games");
  await page.getByRole("heading", { name: "Finished" }).waitFor();
});

test("the win dialog asks again for a review that a busy server refused", async () => {
  const { solution, blanks, path } = await site.puzzle();
  const page = await site.open(path);
  const busy = { status: 503, headers: { "content-security-policy": "default-src 'none'" } };
  await page.route("**/review", (route) => route.fulfill(busy), { times: 1 });
  const refused = page.waitForResponse((response) => response.status() === 503);
  for (const cell of blanks) await write(page, cell, solution[cell]);
  await refused;
  await page.locator("#win [data-review]").getByText("Time for each digit").waitFor();
});

test("marks, colors and undo survive a reload, and Reset can be undone", async () => {
  const { puzzle, blanks, path } = await site.puzzle();
  const page = await site.open(path);
  await cellAt(page, blanks[0]).click();
  await cellAt(page, blanks[1]).click({ modifiers: ["Shift"] });
  await page.keyboard.type("m37");
  await page.keyboard.press("Shift+Digit5");
  await page.getByRole("button", { name: "Color", exact: true }).click();
  await key(page, 2).click();
  await fromMenu(page, "Reset the board");
  await untilSaved(page);
  await page.reload();
  assert.match(await labelOf(page, blanks[1]), /blank$/);
  await page.keyboard.press("Control+z");
  assert.match(await labelOf(page, blanks[1]), /blank, marks 3 7 5, in the corners 5, color B$/);
  assert.equal(await boardOf(page), puzzle);
});

test("dragging selects cells, and the grid has one tab stop", async () => {
  const page = await site.open("/play");
  await cellAt(page, 0).hover();
  await page.mouse.down();
  const { x, y, width, height } = await cellAt(page, 20).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 12 });
  await page.mouse.up();
  assert.equal(await page.locator("[aria-selected=true]").count(), 3);
  await page.keyboard.press("ArrowDown");
  assert.deepEqual(
    await page
      .locator(".cell[tabindex='0']")
      .evaluateAll((cells) => cells.map((cell) => cell.matches(":focus") && cell.ariaLabel)),
    ["Row 4, column 3, blank"],
  );
});

test("Check tells a clash from a wrong digit, and goes back", async () => {
  const game = await site.puzzle({ difficulty: "difficult", seed: 1 });
  const [page, quiet] = [await site.open(game.path), quietMistake(game)];
  const [good, clashing] = game.blanks.slice(-2);
  await write(page, good, game.solution[good]);
  const correct = await boardOf(page);
  await write(page, quiet.cell, quiet.digit);
  await write(page, clashing, game.solution[good]);
  assert.match(await labelOf(page, clashing), /clashes$/);
  await page.getByRole("button", { name: "C: check" }).click();
  await page
    .locator(".advice")
    .getByText(/clashes with another cell.*clashes with nothing, but is not the solution's digit/)
    .waitFor();
  await page.getByRole("button", { name: "Go back" }).click();
  assert.equal(await boardOf(page), correct);
});

test("hints come in three stages, beside the whole board on a small phone", async () => {
  const game = await site.puzzle({ difficulty: "difficult", seed: 1 });
  const [page, quiet] = [await site.open(game.path, PHONE), quietMistake(game)];
  const bothFit = () =>
    page
      .locator(".board, .advice")
      .evaluateAll((all) =>
        all.map((one) => one.getBoundingClientRect()).every(({ top, bottom }) => top >= 0 && bottom <= innerHeight),
      );
  // A new panel ignores taps for a moment, and Playwright scrolls the page when it has to try again.
  async function tapInPanel(name) {
    await page.waitForFunction(() => !document.querySelector(".advice > [style*=pointer-events]"));
    await page.getByRole("button", { name }).tap();
  }
  await write(page, quiet.cell, quiet.digit);
  await page.getByRole("button", { name: "Hint" }).tap();
  await page.getByRole("heading", { name: "Fix this first" }).waitFor();
  await tapInPanel("Go back");
  await page.getByRole("button", { name: "Hint" }).tap();
  for (const stage of ["Explain", "Apply it"]) {
    await page.getByRole("button", { name: stage }).waitFor();
    assert.deepEqual([await boardOf(page), await bothFit()], [game.puzzle, true]);
    await tapInPanel(stage);
  }
  const placed = [...(await boardOf(page))].flatMap((char, cell) =>
    char === game.puzzle[cell] ? [] : [char === game.solution[cell]],
  );
  assert.deepEqual(placed, [true]);
});

test("hints alone finish a puzzle that needs chains", { timeout: 300_000 }, async () => {
  const { path, solution } = await site.puzzle({ technique: "xy-chain", seed: 2 });
  const page = await site.open(path);
  await page.keyboard.press("f");
  while ((await boardOf(page)) !== solution) {
    await page.keyboard.press("h");
    await page.locator(".advice:visible").waitFor();
    while ((await page.locator(".advice:visible").count()) > 0 && (await boardOf(page)) !== solution)
      await page.keyboard.press("h");
  }
  assert.equal(await page.locator("#win [data-mistakes]").textContent(), "0");
});

test("the clock stops in a pause, which hides the board, and in a hidden tab", async () => {
  const page = await site.open("/healthz");
  await page.clock.install();
  await page.goto("/play");
  await page.clock.pauseAt(Date.now() + 600_000);
  const secondsOver = async (ms) => {
    const read = async () =>
      (await page.locator("[data-clock]").textContent()).split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
    const before = await read();
    await page.clock.runFor(ms);
    return (await read()) - before;
  };
  assert.ok((await secondsOver(20_000)) >= 19);
  await page.keyboard.press("p");
  assert.deepEqual([await secondsOver(20_000), await cellAt(page, 1).isVisible()], [0, false]);
  await page.keyboard.press("p");
  await page.evaluate(
    () => (
      Object.defineProperty(document, "hidden", { value: true }),
      document.dispatchEvent(new Event("visibilitychange"))
    ),
  );
  assert.equal(await secondsOver(20_000), 0);
});

test("settings last, and a dialog gives the focus back", async () => {
  const page = await site.open("/play");
  await fromMenu(page, "Settings");
  await page.getByLabel("Dark").check();
  await page.getByLabel("Move with Vim keys").check();
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "More");
  await page.reload();
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  await page.keyboard.type("jjl?");
  await page.locator("#keys:modal :focus").waitFor();
  await page.keyboard.press("Escape");
  assert.match(await page.locator(":focus").getAttribute("aria-label"), /^Row 3, column 2/);
});

test("moves made offline arrive, also when the tab closes in between", async () => {
  const { blanks, path } = await site.puzzle();
  const page = await site.open(path);
  const context = page.context();
  await context.setOffline(true);
  await write(page, blanks[0], 1);
  await page.locator("[data-save-sign]").getByText("Offline").waitFor();
  await context.setOffline(false);
  await untilSaved(page);

  await site.server.kill();
  await write(page, blanks[1], 2);
  await page.close();
  await site.server.start();
  const later = await context.newPage();
  await later.goto("/games");
  await later.getByText(`${blanks.length - 2} to go`).waitFor();
  await later.goto(path);
  await untilValue(later, blanks[1], 2);
});

test("two tabs merge their moves, and ask about a cell that both changed", async () => {
  const { blanks, path } = await site.puzzle();
  const first = await site.open(path);
  const second = await first.context().newPage();
  await second.goto(path);
  await second.route("**/api/games", (route) => route.abort());
  await write(second, blanks[0], 1);
  await write(second, blanks[1], 2);
  await write(first, blanks[0], 3);
  await write(first, blanks[2], 4);
  await untilSaved(first);
  await second.unrouteAll();
  await second.getByText("1 here, 3 there").waitFor();
  await second.getByRole("button", { name: "Take the other digits" }).click();
  await untilSaved(second);
  await first.evaluate(() => dispatchEvent(new Event("focus")));
  await untilValue(first, blanks[1], 2);
  const board = await boardOf(first);
  assert.deepEqual(
    [
      blanks
        .slice(0, 3)
        .map((cell) => board[cell])
        .join(""),
      await boardOf(second),
    ],
    ["324", board],
  );
});

test("a game continues on another device after a confirming click", async () => {
  const { blanks, path } = await site.puzzle();
  const page = await site.open(path);
  await write(page, blanks[0], 7);
  await fromMenu(page, "Continue on another device");
  const phone = await site.open(await page.getByLabel("Private link", { exact: true }).inputValue(), PHONE);
  await phone.getByRole("button", { name: "Continue here" }).tap();
  await untilValue(phone, blanks[0], 7);
});
