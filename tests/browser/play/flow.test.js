import assert from "node:assert/strict";
import { test } from "node:test";
import { ADMIN_TOKEN, boardOf, cellAt, untilSaved, untilValue, useSite, write } from "../support.js";

const site = useSite();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("generate, save, play, restart, and watch the AI solve", async () => {
  const page = await site.open("/", { permissions: ["clipboard-read", "clipboard-write"] });
  await page.getByRole("link", { name: "Make a puzzle" }).click();
  await page.getByRole("radio", { name: "Easy 45 givens" }).check();
  await press(page, "Generate");
  await press(page, "Pause");
  await page.locator("[data-line][aria-current]:visible").first().waitFor();
  assert.equal(await page.getByLabel("Title (optional)").isVisible(), false);
  await press(page, "Skip to end");
  const { puzzle, solution, blanks } = await site.puzzle({
    difficulty: "easy",
    seed: Number(new URL(page.url()).searchParams.get("seed")),
  });
  assert.equal(await boardOf(page), puzzle);

  await page.getByLabel("Title (optional)").fill("My first");
  await press(page, "Share link");
  await page.getByRole("button", { name: "Copied" }).waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(link, /\/p\/easy-\d{13}-\d{18}$/);
  await page.getByLabel("Title (optional)").fill("My very first");
  await press(page, "Play This Puzzle");
  await page.waitForURL(link);
  assert.equal(await page.locator("h1").textContent(), "My very first");
  await write(page, blanks[0], solution[blanks[0]]);
  await untilSaved(page);

  await site.server.kill();
  await site.server.start();
  await page.goto("/custom");
  await untilValue(page, blanks[0], solution[blanks[0]]);
  assert.equal(await boardOf(await site.open(link)), puzzle);

  await page.getByRole("link", { name: "Watch AI Solve" }).click();
  await page.getByLabel("Speed").fill("10");
  await press(page, "Solve");
  await page.getByText("Solved!", { exact: true }).waitFor();
  assert.equal(await boardOf(page), solution);
});

test("the replayer steps both ways, jumps by the log and switches its buttons off", async () => {
  const { puzzle, solution } = await site.puzzle({ grade: "hard", seed: 1 });
  const page = await site.open(`/solve?puzzle=${puzzle}`);
  const enabled = () =>
    Promise.all(["play", "step", "back", "reset"].map((name) => page.locator(`[data-replay=${name}]`).isEnabled()));
  assert.deepEqual(await enabled(), [true, true, false, false]);
  await press(page, "Step");
  assert.equal([...(await boardOf(page))].filter((char, cell) => char !== puzzle[cell]).length, 1);
  assert.match(await page.locator("#announcer").textContent(), /^Step 1\. .*r\dc\d/);
  await press(page, "Step back");
  assert.equal(await boardOf(page), puzzle);
  await page.locator(".entry.trial").first().click();
  assert.equal(await page.locator(".cell.placed.trial").count(), 1);
  await press(page, "Skip to end");
  assert.deepEqual([await boardOf(page), await enabled()], [solution, [false, false, true, true]]);
  await press(page, "Reset");
  assert.equal(await boardOf(page), puzzle);
});

test("the expert solver draws chains and folds singles", async () => {
  const { puzzle } = await site.puzzle({ technique: "xy-chain", seed: 1 });
  const page = await site.open(`/solve?puzzle=${puzzle}`);
  await page.getByRole("link", { name: "Expert" }).click();
  await page.locator(".entry.xy-chain").first().click();
  for (const drawn of [
    ".arrows .strong",
    ".arrows .weak",
    ".candidates .struck",
    ".log details",
    ".now a[href='/learn/xy-chain']",
  ]) {
    assert.ok((await page.locator(drawn).count()) > 0, drawn);
  }
});

test("with no saved puzzle, the custom page's dialog cannot be dismissed", async () => {
  const page = await site.open("/custom");
  for (let tries = 0; tries < 3; tries += 1) await page.keyboard.press("Escape");
  await page.locator("dialog:modal").getByRole("link", { name: "Generate a Puzzle" }).click();
  await page.waitForURL("/generate");
});

test("a lesson checks the learner's answer", async () => {
  const page = await site.open("/learn/pointing?reveal=1");
  const struck = page.locator("#practice .struck").first();
  const [digit, { row, col }] = [
    await struck.textContent(),
    await struck.evaluate((mark) => ({ ...mark.closest(".cell").dataset })),
  ];
  await page.goto("/learn/pointing");
  await page.locator("#practice .given").first().click();
  await page.keyboard.type("1\n");
  await page.getByText("is filled already").waitFor();
  await page.locator(`#practice [data-row="${row}"][data-col="${col}"] .d${digit}`).click();
  await press(page, "Check");
  await page.getByText("Right!").waitFor();
});

test("three sets have their own letters and colors in a lesson and in the solver, with a key", async () => {
  const { puzzle } = await site.puzzle({ technique: "als-xy-wing", seed: 1 });
  const page = await site.open("/learn/als-xy-wing");
  async function assertLabeled() {
    const fills = [];
    for (const [role, letter] of Object.entries({ pattern: "A", extra: "B", third: "C" })) {
      const cell = page.locator(`.board .cell.${role}`).first();
      assert.ok(await cell.locator(`[data-label=${letter}]`).isVisible(), letter);
      assert.match(await cell.getAttribute("aria-label"), new RegExp(`labeled ${letter}`));
      fills.push(await cell.evaluate((element) => getComputedStyle(element).backgroundColor));
    }
    assert.equal(new Set(fills).size, 3);
    await page.getByText("from 1 to 11").waitFor();
    await page.getByText("What the colors, rings and arrows mean").click();
    await page.getByText("A ringed candidate is false").waitFor();
  }
  await assertLabeled();
  await page.goto(`/solve?puzzle=${puzzle}`);
  await page.getByRole("link", { name: "Expert" }).click();
  await page.locator(".entry.als-xy-wing").first().click();
  await assertLabeled();
});

test("the editor judges a grid as it is typed", async () => {
  const { puzzle, solution, blanks } = await site.puzzle({ difficulty: "difficult", seed: 1 });
  const page = await site.open("/import");
  await page.keyboard.type(puzzle.slice(0, 63));
  await page.getByText("Many solutions. Two of them differ").waitFor();
  assert.ok((await page.locator(".cell.differs").count()) >= 4);
  const givens = (await boardOf(page)).replaceAll(".", "").length;
  await press(page, "Add a clue");
  assert.equal((await boardOf(page)).replaceAll(".", "").length, givens + 1);
  await press(page, "Undo");
  await cellAt(page, 63).click();
  await page.keyboard.type(puzzle.slice(63));
  await page.getByText("One solution, from").waitFor();

  await write(page, blanks[0], (solution[blanks[0]] % 9) + 1);
  await page.getByText("No solution").waitFor();
  assert.match(await cellAt(page, blanks[0]).getAttribute("aria-label"), /likeliest typo/);
  await press(page, "Undo");
  await page.getByText("One solution, from").waitFor();
  await page.reload();
  await page.locator("main").getByRole("link", { name: "Play", exact: true }).click();
  await page.waitForURL(/\/play/);
  assert.equal(await boardOf(page), puzzle);
});

test("an admin signs in, deletes a puzzle and takes that back", async () => {
  const { id } = await site.server.post("/api/puzzles", { puzzle: (await site.puzzle()).puzzle, title: "Doomed" });
  const page = await site.open("/admin");
  await page.getByLabel("Admin token").fill(ADMIN_TOKEN);
  await press(page, "Sign in");
  await page.locator(`#${id}`).getByRole("button", { name: "Delete" }).click();
  await page.getByText(`Deleted ${id}`).waitFor();
  assert.equal(await page.getByRole("link", { name: "Doomed" }).count(), 0);
  await press(page, "Undo");
  await page.locator(`#${id} input[type=checkbox]`).check();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "CSV")]);
  assert.match(
    (await (await download.createReadStream()).toArray()).join(""),
    /^.puzzle,title,featured\r\n[.\d]{81},Doomed,\r\n$/,
  );
});
