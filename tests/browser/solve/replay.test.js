import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, boardOf, fromMenu, useSite } from "../support.js";

const site = useSite();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();
const stepOf = async (page) => parseInt(await page.locator("[data-position]:not(:empty)").textContent());
const historyLength = (page) => page.evaluate(() => history.length);
const candidatesOf = (page) =>
  page
    .locator(".stage .cell")
    .evaluateAll((cells) =>
      cells.map((cell) => cell.querySelector(".candidates")?.textContent.replace(/\D/g, "") ?? ""),
    );

async function showAllSteps(page) {
  await page.getByRole("button", { name: /^Hint/ }).click();
  await follow(page, "Show all steps from here");
  await stepOf(page);
}

test("all steps from a hint start from the hint's marks, also after a change of mode", async () => {
  const { puzzle, solution, blanks } = await site.puzzle({ grade: "hard", seed: 1 });
  const { id } = await site.server.post("/api/puzzles", { puzzle, title: "Zoë & <me>" });
  const page = await site.open(`/p/${id}`);
  const filled = page.waitForRequest("/api/hint");
  await fromMenu(page, "Fill all candidates");
  await page.getByRole("button", { name: /^Hint/ }).click();
  const marks = (await filled).postDataJSON().candidates;

  const cell = blanks.find((blank) => marks[blank].length > 2);
  const digit = [...marks[cell]].find((mark) => mark !== solution[cell]);
  await page.locator(".stage .cell").nth(cell).click();
  await page.keyboard.press("m");
  await page.keyboard.press(digit);
  marks[cell] = marks[cell].replace(digit, "");
  await showAllSteps(page);
  assert.deepEqual(await candidatesOf(page), marks);
  assert.match(await page.locator("h1").textContent(), /Zoë & <me>/);

  await follow(page, "Classic");
  await follow(page, "Expert");
  await stepOf(page);
  assert.deepEqual(await candidatesOf(page), marks);
});

test("a puzzle that is not saved keeps its title in the solver", async () => {
  const page = await site.open("/daily");
  await page.locator("a[href^='/daily/']").first().click();
  const title = await page.locator("h1").textContent();
  assert.match(title, /Daily/);
  await showAllSteps(page);
  await follow(page, "Classic");
  assert.equal(await page.locator("h1").textContent(), `AI Solver: ${title}`);
});

test("the solver keeps its step through a reload and Back, and a new visit starts over", async () => {
  const page = await site.open("/solve");
  const entries = await historyLength(page);
  await page.locator("[data-scrubber]").fill("7");
  const board = await boardOf(page);
  assert.equal(await historyLength(page), entries);
  await page.reload();
  assert.deepEqual([await stepOf(page), await boardOf(page)], [7, board]);

  await press(page, "Step");
  await follow(page, "Expert");
  assert.equal(await stepOf(page), 0);
  await page.goto("/solve");
  assert.equal(await stepOf(page), 0);
  await page.goBack();
  await page.goBack();
  assert.deepEqual([await stepOf(page), await page.locator("[data-scrubber]").inputValue()], [8, "8"]);

  await page.goto("/solve#hero");
  await press(page, "Step");
  await page.reload();
  assert.equal(await stepOf(page), 9);
});

test("stepping does not write to the history, which Safari limits", async () => {
  const page = await site.open("/solve");
  await page.evaluate(() => (history.replaceState = history.pushState = null));
  await press(page, "Step");
  await page.reload();
  assert.equal(await stepOf(page), 1);
});

test("the generator comes back paused at its step, or finished", async () => {
  const page = await site.open("/generate?difficulty=easy&seed=1");
  await page.locator("[data-scrubber]").fill("20");
  await page.reload();
  await page.getByRole("button", { name: "Resume" }).waitFor();
  assert.equal(await stepOf(page), 20);

  await press(page, "Skip to end");
  await page.goto("/rules");
  await page.goBack();
  assert.equal(await boardOf(page), (await site.puzzle()).puzzle);
});

test("a phone shows a long step down to its conclusion", async () => {
  const { puzzle } = await site.puzzle({ technique: "als-xy-wing", seed: 1 });
  const { steps } = await site.server.post("/api/solve", { puzzle, mode: "expert" });
  const page = await site.open(`/solve?puzzle=${puzzle}&mode=expert`, PHONE);
  await stepOf(page);
  await page.locator("[data-scrubber]").fill(String(steps.findIndex((step) => step.technique === "als-xy-wing") + 1));
  assert.equal(await page.locator("[data-now]").evaluate((box) => box.scrollHeight - box.clientHeight), 0);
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
