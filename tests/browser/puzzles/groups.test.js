// Groups of cells whose digits differ, in a real browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, cellAt, untilSaved, untilValue, useSite, write } from "../support.js";

const site = useSite();
const PATH = "/play?puzzle=020100005000000000206000010003000001_d13142425_d212231324142_d3243545566";
const SOLUTION = "324156165234531462246315612543453621";

test("groups are drawn and named, and a repeat in one clashes", async () => {
  const page = await site.open(PATH, PHONE);
  assert.equal((await page.locator(".letters text").allTextContents()).join(" "), "J J J JK J J K K K K");
  const boxOf = (selector) =>
    page.locator(selector).evaluate((path) => [path.getBBox().width, path.getBBox().height].map(Math.round));
  assert.deepEqual(await Promise.all([".lines .cages", ".lines .groups"].map(boxOf)), [
    [28, 18],
    [60, 50],
  ]);

  const clashes = () =>
    page.locator(".stage .clash").evaluateAll((cells) => cells.map(({ dataset }) => dataset.row + dataset.col));
  await write(page, 27, 6);
  await write(page, 2, 4);
  await write(page, 10, 4);
  await untilValue(page, 10, "4");
  assert.deepEqual(await clashes(), ["13", "25", "43", "54"]);
  await untilSaved(page);
  await page.reload();
  await untilValue(page, 10, "4");
  assert.deepEqual(await clashes(), ["13", "25", "43", "54"]);
  assert.match(await cellAt(page, 27).getAttribute("aria-label"), /6, in group K, clashes/);
  assert.match(await cellAt(page, 10).getAttribute("aria-label"), /4-cell cage with no sum at r1c3, clashes/);

  for (const cell of [27, 10, 2]) await write(page, cell, "Delete");
  for (const [cell, digit] of [...SOLUTION].entries()) {
    if (!(await cellAt(page, cell).getAttribute("data-value"))) await write(page, cell, digit);
  }
  await page.locator("#win").waitFor();
});
