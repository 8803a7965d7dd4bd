import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, boardOf, cellAt, fromMenu, quietMistake, untilSaved, useSite, write } from "../support.js";

const site = useSite();
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const button = (page, name) => page.getByRole("button", { name, exact: true });
const key = (page, digit) => page.locator(`[data-digit="${digit}"]`);
const markOf = (page, cell, digit) => cellAt(page, cell).locator(`.candidates .d${digit}`);
const labelsOf = (page) => page.locator(".stage .cell").evaluateAll((all) => all.map((cell) => cell.ariaLabel));
const count = (page, selector) => page.locator(`.stage ${selector}`).count();

async function openFilled(options) {
  const game = await site.puzzle({ difficulty: "medium", seed: 1 });
  const page = await site.open(game.path, options);
  await page.locator(".is-draggable").waitFor();
  assert.equal(await page.locator("[data-tools]").isVisible(), false);
  await fromMenu(page, "Fill all candidates");
  await fromMenu(page, "Tools for candidates");
  return { ...game, page };
}

test("a mouse colors and links candidates, and a reload, Undo and a shared link keep to them", async () => {
  const { page, blanks, solution } = await openFilled(CLIPBOARD);
  const [one, other] = blanks;
  await button(page, "Draw").click();
  await markOf(page, one, solution[one]).click();
  await button(page, "Weak").click();
  await markOf(page, one, solution[one]).click();
  await markOf(page, other, solution[other]).click();
  await untilSaved(page);
  await page.reload();
  await page.locator(".stage .arrows .weak").waitFor({ state: "attached" });
  assert.match(await cellAt(page, one).getAttribute("aria-label"), /has color A, weak link from \d to \d in r1c/);

  await button(page, "Share").click();
  await button(page, "Copy: Link to my position").click();
  const friend = await site.open(await page.evaluate(() => navigator.clipboard.readText()));
  await friend.locator(".stage .ink-A").waitFor();
  assert.deepEqual(await labelsOf(friend), await labelsOf(page));

  await page.keyboard.press("Escape");
  await button(page, "Undo").click();
  assert.deepEqual([await count(page, ".arrows"), await count(page, ".ink-A")], [0, 1]);
});

test("on a phone the board, keys and tools fit the screen, and a finger draws through the keys", async () => {
  const { page, blanks, solution } = await openFilled(PHONE);
  await button(page, "Draw").tap();
  await button(page, "Strong").tap();
  for (const cell of blanks.slice(0, 2)) {
    await cellAt(page, cell).tap();
    await key(page, solution[cell]).tap();
  }
  assert.equal(await count(page, ".arrows .strong"), 1);
  const { y, height } = await page.locator("[data-inks]").boundingBox();
  assert.ok(y + height + (await page.evaluate(() => scrollY)) <= PHONE.viewport.height);
});

test("a checkpoint makes digits tentative, survives a reload, and one press returns", async () => {
  const { page, blanks, solution, puzzle } = await openFilled();
  const before = await labelsOf(page);
  await button(page, "Checkpoint").dblclick();
  await write(page, blanks[0], solution[blanks[0]]);
  await untilSaved(page);
  await page.reload();
  await page.locator(".stage .tentative").waitFor();
  await button(page, "Return").click();
  assert.deepEqual([await boardOf(page), await labelsOf(page)], [puzzle, before]);
});

test("a shared guess arrives as a guess, with its colors and hidden drawings, and says what it costs", async () => {
  const { page, blanks, solution } = await openFilled(CLIPBOARD);
  const [cell] = blanks;
  await button(page, "Draw").click();
  await markOf(page, cell, solution[cell]).click();
  await page.keyboard.press("Escape");
  await button(page, "Checkpoint").click();
  await write(page, cell, solution[cell]);
  await cellAt(page, blanks[1]).click();
  for (const key of [" ", " ", " ", "3"]) await page.keyboard.press(key);
  await button(page, "Share").click();
  await button(page, "Copy: Link to my position").click();
  await page.keyboard.press("Escape");

  const friend = await site.open(await page.evaluate(() => navigator.clipboard.readText()));
  await friend.locator("[data-advice]").getByText("It counts as one hint").waitFor();
  assert.deepEqual(await labelsOf(friend), await labelsOf(page));
  for (const player of [page, friend]) await button(player, "Return").click();
  await friend.locator(".stage .ink-A").waitFor();
  assert.deepEqual(await labelsOf(friend), await labelsOf(page));
});

test("a link of release 1.1.0 opens with its digits, marks and drawings", async () => {
  const board = "428036005700400183500007000090000500650000038007000020000700006876003002200610850";
  const page = await site.open(`/play?shared=1&board=${board}&corners=---1&drawings=o27.1&candidates=---19`);
  await page.locator(".stage .ink-A").waitFor();
  assert.equal(await boardOf(page), board.replaceAll("0", "."));
});

test("the filters light the cells with a digit, or with two candidates, and write nothing", async () => {
  const { page, puzzle, blanks } = await openFilled();
  const marks = (await labelsOf(page)).map((label) => label.split("candidates ")[1]?.split(" ") ?? []);
  await cellAt(page, blanks[0]).click();
  await page.keyboard.type("d5");
  assert.equal(await count(page, ".filtered"), marks.filter((digits) => digits.includes("5")).length);
  await page.keyboard.type("db");
  assert.equal(await count(page, ".filtered"), marks.filter((digits) => digits.length === 2).length);
  await button(page, "Close").click();
  assert.deepEqual([await count(page, ".filtered"), await boardOf(page)], [0, puzzle]);
});

test("a long press on a key writes one mark and no digit", async () => {
  const { path, blanks, puzzle } = await site.puzzle();
  const page = await site.open(path);
  await cellAt(page, blanks[0]).click();
  await key(page, 7).hover();
  await page.mouse.down();
  await cellAt(page, blanks[0]).locator(".center-marks").waitFor();
  await page.mouse.up();
  assert.equal(await boardOf(page), puzzle);
  await key(page, 7).click();
  assert.equal((await boardOf(page))[blanks[0]], "7");
});

test("a wrong digit shows at once when that is set, unless the class forbids Check", async () => {
  const game = await site.puzzle();
  const { cell, digit } = quietMistake(game);
  const page = await site.open(game.path);
  await fromMenu(page, "Settings");
  await page.getByLabel("Show a wrong digit at once").check();
  await page.getByLabel("High contrast").check();
  await page.keyboard.press("Escape");
  await write(page, cell, digit);
  await page.locator(".stage .wrong").waitFor();

  const { id } = await site.server.post("/api/puzzles", { puzzle: game.puzzle });
  const { join_url } = await site.server.post("/api/classes", { title: "No Check", puzzles: [id], check: false });
  await page.goto(join_url);
  assert.equal(await page.locator("html[data-high-contrast]").count(), 1);
  await page.getByLabel("Your nickname").fill("Mia");
  await button(page, "Join").click();
  await page.locator(".is-draggable").waitFor();
  const checks = [];
  page.on("request", (request) => request.url().endsWith("/api/check") && checks.push(request));
  await write(page, cell, digit);
  await untilSaved(page);
  assert.deepEqual([checks.length, await count(page, ".wrong")], [0, 0]);
  assert.ok(await page.getByLabel("Show a wrong digit at once").isDisabled());
});

test("a pasted pencil-mark grid opens with its marks and the player's digits", async () => {
  const { puzzle, solution, blanks } = await site.puzzle();
  const words = [...puzzle].map((sign, cell) => (cell === blanks[0] ? `u${solution[cell]}` : sign.replace(".", "129")));
  const rows = Array.from({ length: 9 }, (_, row) => words.slice(row * 9, row * 9 + 9).join(" "));
  const page = await site.open("/import");
  await page.fill("textarea[name=text]", rows.join("\n"));
  await button(page, "Preview").click();
  await page.locator(".tile").getByRole("link", { name: "Play" }).click();
  await markOf(page, blanks[1], 9).waitFor();
  assert.match(await cellAt(page, blanks[0]).getAttribute("aria-label"), new RegExp(`, ${solution[blanks[0]]}$`));
});

test("the solver lists every technique here, walks a chain, and copies it", async () => {
  const { puzzle } = await site.puzzle({ technique: "xy-chain", seed: 1 });
  const { steps } = await site.server.post("/api/solve", { puzzle, mode: "expert" });
  const index = steps.findIndex((step) => step.technique === "xy-chain");
  const page = await site.open(`/solve?puzzle=${puzzle}&mode=expert&step=${index + 1}`, CLIPBOARD);
  await button(page, "Link by link").click();
  await button(page, "Next link").click();
  assert.deepEqual([await count(page, ".arrows > path"), await count(page, ".struck")], [2, 0]);
  await button(page, "Copy in Eureka").click();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^(\(\d=\d\)r\dc\d-?)+ => r\dc\d<>\d/);

  await page.getByText("All steps here").click();
  const other = page.locator("[data-techniques] details").last();
  await other.locator("summary").click();
  await other.locator("button").first().click();
  assert.match(await page.locator("[data-now] h2").textContent(), /^Forcing/);
  assert.ok((await count(page, ".struck")) > 0);
  await button(page, "Step").click();
  assert.ok((await page.locator("[data-now]").textContent()).includes(steps[index + 1].text));
});
