import assert from "node:assert/strict";
import { test } from "node:test";
import { boardOf, cellAt, useSite } from "../support.js";

const site = useSite();
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

async function centerOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** A game with one blank cell, and its digit's key. Clicks that reach the win dialog's controls are noted, and do nothing. */
async function lastMove(cell, device) {
  const { solution } = await site.puzzle();
  const page = await site.open(`/play?puzzle=${[...solution].with(cell, ".").join("")}`, device);
  await page.locator("#win").evaluate((dialog) => {
    window.pressed = [];
    const note = (event) => {
      const control = event.target.closest("a, button");
      if (control) window.pressed.push(control.textContent.trim());
      event.preventDefault();
      event.stopPropagation();
    };
    dialog.addEventListener("click", note, { capture: true });
  });
  const pressed = () => page.evaluate(() => window.pressed);
  return { page, pressed, key: page.locator(`[data-digit="${solution[cell]}"]`) };
}

/** Holds or ends the guard's countdown, so that no test depends on the machine's speed. */
const holdCountdowns = (page) =>
  page.evaluate(() => {
    const { animate } = Element.prototype;
    window.held = [];
    Element.prototype.animate = function (...options) {
      const animation = animate.apply(this, options);
      animation.pause();
      window.held.push(animation);
      return animation;
    };
  });
const endCountdowns = (page) =>
  page.evaluate(async () => {
    for (const animation of window.held) animation.finish();
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });

test("the tap that wins presses nothing in the dialog, and a deliberate one does", async () => {
  for (const cell of [74, 78]) {
    const { page, pressed, key } = await lastMove(cell, PHONE);
    await key.tap();
    await page.touchscreen.tap(...(await centerOf(cellAt(page, cell))));
    await page.locator("#win").getByText("Play again").tap();
    assert.deepEqual(await pressed(), ["Play again"]);
  }
});

test("the second half of a double tap or click presses nothing, but a screen reader can", async () => {
  const { page, pressed, key } = await lastMove(80, PHONE);
  await holdCountdowns(page);
  await cellAt(page, 80).tap();
  await key.tap();
  for (const control of await page.locator("#win a, #win button").all()) {
    await page.touchscreen.tap(...(await centerOf(control)));
    await page.mouse.click(...(await centerOf(control)));
  }
  assert.deepEqual(await pressed(), []);
  await page.locator("#win a").evaluate((link) => link.click());
  assert.deepEqual(await pressed(), ["Next puzzle"]);
});

test("Enter that wins presses nothing when it is repeated or held, and a fresh one does", async () => {
  const { page, pressed, key } = await lastMove(80);
  await holdCountdowns(page);
  await key.click();
  await cellAt(page, 80).focus();
  await page.keyboard.press("Enter");
  await page.locator("#win").waitFor();
  await page.keyboard.down("Enter");
  await endCountdowns(page);
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  assert.deepEqual(await pressed(), []);
  await page.keyboard.press("Enter");
  assert.deepEqual(await pressed(), ["Next puzzle"]);
});

test("a double tap on a hint's Explain does not apply it", async () => {
  const { puzzle, path } = await site.puzzle();
  const page = await site.open(path, PHONE);
  await page.getByRole("button", { name: "Hint" }).tap();
  const explain = page.getByRole("button", { name: "Explain" });
  await explain.waitFor();
  await holdCountdowns(page);
  await explain.tap();
  await page.touchscreen.tap(...(await centerOf(page.getByRole("button", { name: "Apply it" }))));
  assert.equal(await boardOf(page), puzzle);
});

test("a double tap that closes a hint presses nothing below it", async () => {
  for (const name of ["Apply it", "Close"]) {
    const page = await site.open((await site.puzzle()).path, PHONE);
    await page.getByRole("button", { name: "Hint" }).tap();
    await page.getByRole("button", { name: "Explain" }).tap();
    const control = page.locator("[data-advice]").getByRole("button", { name });
    await control.tap({ trial: true });
    await holdCountdowns(page);
    const place = await centerOf(control);
    await page.touchscreen.tap(...place);
    await page.locator("[data-advice]").waitFor({ state: "hidden" });
    const isShielded = () => page.evaluate(([x, y]) => document.elementFromPoint(x, y).matches(".tap-shield"), place);
    assert.equal(await isShielded(), true);
    await endCountdowns(page);
    assert.equal(await isShielded(), false);
  }
});
