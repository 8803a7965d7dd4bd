import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { PHONE, boardOf, cellAt, quietMistake, useSite } from "../support.js";
import { tour } from "./tour.js";

const site = useSite();

for (const [colorScheme, device] of [
  ["light", {}],
  ["dark", PHONE],
]) {
  test(`axe finds nothing and nothing scrolls sideways: ${colorScheme}, ${device.viewport?.width ?? 1280} px`, async () => {
    const findings = [];
    await tour(site, { colorScheme, ...device }, async (page, place) => {
      if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      findings.push(
        ...violations.map(({ id, nodes }) => `${place}: ${id} at ${nodes[0].target} (${nodes[0].failureSummary})`),
      );
      if ((await page.evaluate(() => document.documentElement.scrollWidth)) > page.viewportSize().width)
        findings.push(`${place}: too wide`);
    });
    assert.deepEqual(findings, []);
  });
}

test("the board and palette fit on one screen, with keys of 44 px", async () => {
  for (const [width, height] of [
    [320, 568],
    [375, 667],
    [568, 320],
    [667, 375],
    [768, 1024],
    [1280, 720],
  ]) {
    const page = await site.open("/play", { ...PHONE, viewport: { width, height } });
    await page.getByRole("button", { name: "M: marks" }).tap();
    const boxes = await page
      .locator(".board, .key, .mark-styles:not(.inks)")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    assert.ok(
      boxes.every((box) => box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height),
      `${width}x${height}`,
    );
    assert.ok(
      boxes.slice(0, -1).every((box) => Math.min(box.width, box.height) >= 44),
      `${width}x${height}`,
    );
    assert.ok(boxes[0].width >= Math.min(360, width - 16, height - 16), `${width}x${height}: ${boxes[0].width}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  }
  const narrow = await site.open("/play", { viewport: { width: 299, height: 568 } });
  assert.deepEqual(
    [await narrow.locator(".board").isVisible(), await narrow.getByText("Rotate your device").isVisible()],
    [false, true],
  );
});

test("without JavaScript a game can be saved, checked and won, and steps are lists", async () => {
  const game = await site.puzzle({ difficulty: "difficult", seed: 1 });
  const [page, quiet] = [await site.open(game.path, { javaScriptEnabled: false }), quietMistake(game)];
  await cellAt(page, quiet.cell).locator("input").fill(quiet.digit);
  await page.getByRole("button", { name: "Check" }).click();
  await page.getByText("not the solution's digit").waitFor();
  await page.goto(game.path);
  assert.equal((await boardOf(page))[quiet.cell], quiet.digit);
  for (const cell of game.blanks) await cellAt(page, cell).locator("input").fill(game.solution[cell]);
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByRole("status").getByText("Solved!").waitFor();

  for (const route of ["/solve", "/generate?difficulty=easy"]) {
    await page.goto(route);
    assert.ok((await page.locator(".plain-log li:visible").count()) > 40, route);
  }
  await page.getByRole("button", { name: "Play This Puzzle" }).click();
  await page.waitForURL(/\/p\/easy-/);
});

test("a cold load of the play page is light, local and still", async () => {
  for (const [seed, device] of [{}, PHONE].entries()) {
    const page = await site.open("/robots.txt", device);
    const requests = [];
    page.on("requestfinished", (request) => requests.push(request));
    await page.goto((await site.puzzle({ difficulty: "medium", seed })).path, { waitUntil: "networkidle" });
    assert.ok(requests.every((request) => request.url().startsWith(site.server.origin)));
    const sizes = await Promise.all(
      requests.filter((request) => request.resourceType() !== "font").map((request) => request.sizes()),
    );
    const bytes = sizes.reduce((sum, size) => sum + size.responseBodySize + size.responseHeadersSize, 0);
    assert.ok(bytes > 10_000 && bytes <= 80_000, `${bytes} bytes`);
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().map(({ sources }) => sources.map(({ node }) => node?.outerHTML?.slice(0, 60)));
    });
    assert.deepEqual(shifts, []);
  }
});

test("in print there is the grid with its lines, and no controls", async () => {
  const page = await site.open("/play", { colorScheme: "dark" });
  await cellAt(page, 1).click();
  await page.emulateMedia({ media: "print" });
  const style = await cellAt(page, 1).evaluate((cell) =>
    ["backgroundColor", "color", "borderRightWidth"].map((name) => getComputedStyle(cell)[name]),
  );
  assert.deepEqual(style, ["rgba(0, 0, 0, 0)", "rgb(0, 0, 0)", "1px"]);
  assert.equal(await page.locator("button:visible, a:visible").count(), 0);
});
