import assert from "node:assert/strict";
import { test } from "node:test";
import { boardOf, untilSaved, untilValue, useSite, write } from "../support.js";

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

test("with no saved puzzle, the custom page's dialog cannot be dismissed", async () => {
  const page = await site.open("/custom");
  for (let tries = 0; tries < 3; tries += 1) await page.keyboard.press("Escape");
  await page.locator("dialog:modal").getByRole("link", { name: "Generate a Puzzle" }).click();
  await page.waitForURL("/generate");
});
