import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { ADMIN_TOKEN, PHONE, boardOf, cellAt, quietMistake, useSite, write } from "../support.js";

const site = useSite();

/** Calls `inspect` on every page, and on each dialog and state that changes how one looks. */
async function tour(options, inspect) {
  const game = await site.puzzle({ technique: "xy-chain", seed: 1 });
  const { id } = await site.server.post("/api/puzzles", { puzzle: game.puzzle, title: "Long".repeat(20) });
  const { join_url, teacher_url } = await site.server.post("/api/classes", { title: "Long".repeat(20), puzzles: [id] });
  const page = await site.open(null, { reducedMotion: "reduce", ...options });
  const click = (name) => () => page.getByRole("button", { name, exact: true }).first().click();
  const submit = (selector, text) => () =>
    page
      .fill(selector, text)
      .then(() =>
        Promise.all([
          page.waitForEvent("load"),
          page.locator(selector).evaluate((field) => field.form.requestSubmit()),
        ]),
      );
  const menu = (action) => () =>
    page.keyboard
      .press("Escape")
      .then(click("More"))
      .then(() => page.click(`#more [data-action=${action}]`));
  const [wrong, marked] = [quietMistake(game), game.blanks.at(-1)];
  const stops = [
    ["/"],
    ["/rules"],
    ["/chatlog"],
    ["/daily"],
    ["/custom"],
    ["/worksheet"],
    ["/class"],
    ["/c"],
    ["/nothing"],
    [`/play?puzzle=11${"0".repeat(79)}`],
    [`/p/${id}`, click("Puzzles"), menu("settings"), menu("keys"), menu("handover")],
    [
      game.path,
      () => page.keyboard.press("f"),
      () =>
        write(page, marked, "m")
          .then(click("Color"))
          .then(() => page.keyboard.press("1")),
      click("Hint"),
      click("Explain"),
      click("Share"),
    ],
    [
      `${game.path}&title=Tools`,
      () => cellAt(page, marked).click(),
      ...["tfb", "d5", `o${game.solution[marked]}`, `l${game.solution[marked]}`, "kll", `${game.solution[marked]}`].map(
        (keys) => () => page.keyboard.type(keys),
      ),
      () => page.locator("[name=contrast]").evaluate((box) => box.click()),
      () =>
        page
          .locator("[name=contrast]")
          .evaluate((box) => box.click())
          .then(() => page.keyboard.type("rt")),
    ],
    [`/p/${id}/solve`, () => page.locator(".entry.backtrack, .entry.trial").last().click()],
    [
      `/p/${id}/solve?mode=expert`,
      () => page.locator(".entry.xy-chain").first().click(),
      click("Link by link"),
      () =>
        page
          .getByText("All steps here")
          .click()
          .then(() => page.locator("[data-techniques] summary").first().click()),
    ],
    ["/lab?step=100", click("As text"), click("Java"), click("Present")],
    ["/lab/race?step=300"],
    ["/lab/lesson", () => page.locator("#answer-8 summary").click()],
    ["/learn/x-wing/slides?present=1", click("Next"), click("Next")],
    ["/generate"],
    ["/generate?difficulty=difficult&seed=1", click("Step back")],
    ["/generate?grade=easy&seed=1"],
    ["/learn/naked-pair"],
    ["/learn/naked-pair?reveal=1"],
    ["/games"],
    ["/"],
    ["/progress"],
    ["/offline"],
    ["/vim", () => page.keyboard.press(" ").then(() => page.locator("[data-status=started]").waitFor())],
    [`/import?puzzle=${game.puzzle}`, submit("textarea[name=text]", `${game.puzzle}\n${game.puzzle.slice(1)}`)],
    [
      join_url,
      submit("[name=name]", "W".repeat(30)),
      () => write(page, wrong.cell, wrong.digit).then(click("C: check")),
    ],
    [join_url],
    [`${join_url}/projector`],
    [teacher_url, () => page.locator(".pupil h3 a").click(), click("Give their game back")],
    ...["work", "pupils", "progress", "cards"].map((name) => [`${teacher_url}/${name}`]),
    [`${teacher_url}/work`, () => page.locator(".tile h3 a").click()],
    ["/play/new?variant=killer&grade=medium&seed=1", () => cellAt(page, 0).click(), () => page.keyboard.type("fs")],
    ["/learn/innies-and-outies"],
    [`/import?puzzle=${"0".repeat(36)}&layer=cages`, () => cellAt(page, 0).click()],
    ["/privacy"],
    ["/new"],
    ["/start/row"],
    ["/start/grid"],
    ["/admin", submit("[name=token]", ADMIN_TOKEN)],
    ["/admin/classes"],
    ["/admin/pupils?name=w"],
  ];
  for (const [route, ...actions] of stops) {
    for (const [index, act] of [() => page.goto(route), ...actions].entries()) {
      await act();
      await page.waitForLoadState();
      await inspect(page, `${route} after ${index} actions`);
    }
  }
}

for (const [colorScheme, device] of [
  ["light", {}],
  ["dark", PHONE],
]) {
  test(`axe finds nothing and nothing scrolls sideways: ${colorScheme}, ${device.viewport?.width ?? 1280} px`, async () => {
    const findings = [];
    await tour({ colorScheme, ...device }, async (page, place) => {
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
