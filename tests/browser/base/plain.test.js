// Menus, the plain page that stands in for a script, and the palette in little room.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, cellAt, useSite } from "../support.js";

const site = useSite();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const MENUS = { Menu: "#navLinks", Puzzles: "#puzzles", More: "#more" };

test("a menu fits the screen, and closes on Escape, on a tap outside and when the focus leaves", async () => {
  const page = await site.open((await site.puzzle()).path, PHONE);
  for (const [name, selector] of Object.entries(MENUS)) {
    const list = page.locator(selector);
    await button(page, name).press("Enter");
    await page.locator(`[aria-expanded=true][aria-controls=${selector.slice(1)}]`).waitFor();
    const { x, y, width, height } = await list.boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= 320 && y + height <= 569, name);
    await page.keyboard.press("Tab");
    assert.equal(await list.locator(":focus").count(), 1, name);
    await page.keyboard.press("Escape");
    await list.waitFor({ state: "hidden" });
    assert.equal(await button(page, name).and(page.locator(":focus")).count(), 1, name);

    await button(page, name).tap();
    await list.waitFor();
    await page.touchscreen.tap(220, 2);
    await list.waitFor({ state: "hidden" });

    await button(page, name).press("Space");
    await list.waitFor();
    await page.keyboard.press("Shift+Tab");
    await list.waitFor({ state: "hidden" });
  }
});

test("without JavaScript, menus open and close, and Share shows the link", async () => {
  const page = await site.open((await site.puzzle()).path, { ...PHONE, javaScriptEnabled: false });
  await button(page, "Puzzles").tap();
  await page.locator("#puzzles").waitFor();
  await page.touchscreen.tap(2, 560);
  await page.locator("#puzzles").waitFor({ state: "hidden" });
  await page.getByRole("link", { name: "Share" }).tap();
  await page.getByRole("textbox", { name: "Share link" }).waitFor();
  await button(page, "Menu").tap();
  await page.locator("#navLinks").getByRole("link", { name: "Daily" }).tap();
  await page.waitForURL("**/daily");
});

const WITHOUT_SCRIPT = {
  "in a browser below the floor": (page) => page.addInitScript(() => delete Array.prototype.findLast),
  "when its script fails to load": (page) => page.route("**/js/pages/*", (route) => route.abort()),
  "when its messages fail to load": (page) => page.route("**/js/messages/**", (route) => route.abort()),
  "when no script loads": (page) => page.route("**/*.js", (route) => route.abort()),
};
for (const [situation, arrange] of Object.entries(WITHOUT_SCRIPT)) {
  test(`a game is a plain form ${situation}`, async () => {
    const { path, blanks, solution } = await site.puzzle();
    const page = await site.open("/rules");
    await arrange(page);
    await page.goto(path);
    // The button that confirms Reset has no text while its <details> is closed.
    const names = (await page.locator("main :is(button, summary):visible").allInnerTexts()).filter(Boolean);
    assert.deepEqual(names, ["Save", "Check", "Reset"]);
    await cellAt(page, blanks[0]).locator("input").fill(solution[blanks[0]]);
    await button(page, "Save").click();
    await page.getByText("Saved.").waitFor();
    assert.equal(await cellAt(page, blanks[0]).getAttribute("data-value"), solution[blanks[0]]);
  });
}

test("the solver lists its steps when its script fails to load", async () => {
  const page = await site.open("/rules");
  await WITHOUT_SCRIPT["when its script fails to load"](page);
  await page.goto(`/solve?puzzle=${(await site.puzzle()).puzzle}`);
  assert.ok(await page.locator(".plain-log li").first().isVisible());
});

test("a slow script has its controls in place, gives way to the form, and still takes over", async () => {
  const page = await site.open("/rules");
  const request = new Promise((resolve) => page.route("**/js/pages/*", resolve));
  await page.clock.install();
  await page.goto((await site.puzzle()).path, { waitUntil: "commit" });
  await button(page, "Undo").waitFor();
  await page.clock.fastForward(10_000);
  await button(page, "Save").waitFor();
  await (await request).continue();
  await button(page, "Undo").waitFor();
  assert.equal(await button(page, "Save").count(), 0);
});

test("at 320x533 the board, the palette and the kinds of mark are all on the screen", async () => {
  const page = await site.open((await site.puzzle()).path, { ...PHONE, viewport: { width: 320, height: 533 } });
  await button(page, "M: marks").tap();
  const { y, height } = await page.locator("[data-mark-styles]").boundingBox();
  assert.equal(await page.evaluate(() => scrollY), 0);
  assert.ok(y + height <= 533, `They end at ${y + height}.`);
  await button(page, "Menu").tap({ trial: true });
  await button(page, "Puzzles").tap();
  assert.ok((await page.locator("#puzzles").boundingBox()).x >= 0);
});

test("at 200% text every label stays inside its key", async () => {
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [1280, 720],
  ]) {
    const page = await site.open((await site.puzzle()).path, { viewport: { width, height } });
    await button(page, "M: marks").click();
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    const spilling = await page.locator(".key, .mark-styles button").evaluateAll((keys) =>
      keys.flatMap((key) => {
        const range = document.createRange();
        range.selectNodeContents(key);
        const [text, box] = [range.getBoundingClientRect(), key.getBoundingClientRect()];
        const fits = text.width <= box.width && key.scrollHeight <= key.clientHeight && box.right <= innerWidth;
        return fits ? [] : [key.innerText];
      }),
    );
    assert.deepEqual(spilling, [], `${width}x${height}`);
  }
});
