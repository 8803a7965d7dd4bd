import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, boardOf, useSite } from "../support.js";

const site = useSite();
const SMALL = "......42342....4";
const SIX = "4...3...2.6.....13......3....5.1....";
const MEDIUM = ".5....21.8...2...66....173....5.637.9.3..2....45.......2...3...5.9.....3..461..9.";
const GUESSES = "78..1.34.....8...9.1....2..8...2....3..7.1..6....4...3..9....3.1...6.....65.7..94";
const HARD = ".7.4.........821..3......6..27..69..5...9...2..37..65..5......1..917.........8.4.";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const stepOf = async (page) =>
  parseInt((await page.locator("[data-position]:not(:empty)").textContent()).replace(",", ""));
const heading = (page) => page.locator("[data-now] h2").textContent();
const litLine = (page) => page.locator(".code-lines:visible [aria-current]").first().textContent();
const depthOf = async (page) => Number(await page.locator("[data-depth]").textContent());

/** What the page shows at every step, taken with the Step button and again with Step back. */
function viewsBothWays(page) {
  return page.evaluate(() => {
    const all = (selector, root = document) => [...root.querySelectorAll(selector)];
    const texts = (selector, root) => all(selector, root).map((element) => element.textContent);
    const view = () => ({
      lines: all(".code-lines").map((listing) => listing.querySelector("[aria-current]")?.dataset.line),
      board: all(".stage .cell").map((cell) => (!cell.matches(".undone") && cell.dataset.value) || "."),
      counts: texts("[data-placements], [data-backtracks], [data-count=place], [data-count=backtrack]").map((text) =>
        parseInt(text),
      ),
      frames: all("[data-frames] li")
        .reverse()
        .map((frame) => ({
          cell: frame.querySelector(".cell-name")?.textContent,
          digits: [".tried i", ".current i", ".left i"].map((part) => texts(part, frame).join("")),
        })),
      path: texts(".node:not(.is-failed)").sort(),
      nodes: all(".node").length + texts(".node .more").reduce((sum, more) => sum + Number(more), 0),
    });
    const walk = (name) => {
      const button = document.querySelector(`[data-replay=${name}]`);
      const views = [view()];
      while (!button.disabled) {
        button.click();
        views.push(view());
      }
      return views;
    };
    return [walk("step"), walk("back").reverse()];
  });
}

/** Plays the API's steps on a plain list, one for each line that changes the board. */
function checkViews(views, givens, steps) {
  const side = Math.sqrt(givens.length);
  const name = ({ row, col }) => `r${row}c${col}`;
  let [placed, taken, trials, backtracks] = [[], 0, 0, 0];
  for (const [position, { lines, board, counts, frames, path, nodes }] of [...views.entries()].slice(1)) {
    const [line] = lines;
    assert.deepEqual(lines, [line, line, line]);
    if (["place", "single", "undo"].includes(line)) {
      const { technique, mark } = steps[taken++];
      assert.equal(line, { trial: "place", backtrack: "undo" }[technique] ?? "single");
      if (line === "undo")
        placed = placed.slice(
          0,
          placed.findLastIndex((each) => each.isTrial),
        );
      else placed.push({ ...mark, isTrial: line === "place" });
      trials += Number(line === "place");
      backtracks += Number(line === "undo");
    }
    const expected = [...givens];
    for (const { row, col, digit } of placed) expected[(row - 1) * side + col - 1] = String(digit);
    const guesses = placed.filter((each) => each.isTrial).map((mark) => name(mark) + mark.digit);
    const where = `step ${position}, ${line}`;
    assert.deepEqual(board, expected, where);
    assert.deepEqual(counts, [taken - backtracks, backtracks], where);
    assert.equal(nodes, trials + 1, where);
    const open = line === "fail" || line === "dead" ? guesses.slice(0, -1) : guesses;
    assert.deepEqual(path, [...open, "start"].sort(), where);

    const onStack = frames.filter(({ digits }) => digits[1]).map(({ cell, digits }) => cell + digits[1]);
    assert.deepEqual(onStack, line === "succeed" ? guesses.slice(0, frames.length) : guesses, where);
    if (line !== "succeed") assert.equal(frames.length, guesses.length + (["place", "call"].includes(line) ? 0 : 1));
    if (line === "undo") assert.ok(frames.at(-1).digits[0], where);
    if (line === "fail") assert.deepEqual(frames.at(-1).digits.slice(1), ["", ""], where);
  }
  assert.equal(taken, steps.length);
}

for (const [mode, puzzle] of [
  ["plain", SMALL],
  ["plain", SIX],
  ["fewest", SIX],
  ["classic", GUESSES],
]) {
  test(`board, tree, stack and counts agree at every step, forward and back: ${mode}, ${puzzle.length} cells`, async () => {
    const { steps } = await site.server.post("/api/solve", { puzzle, mode });
    const page = await site.open(`/lab?puzzle=${puzzle}&mode=${mode}`);
    await stepOf(page);
    const [forward, back] = await viewsBothWays(page);
    assert.deepEqual(back, forward);
    checkViews(
      forward,
      puzzle,
      steps.map(({ technique, placements }) => ({ technique, mark: placements?.[0] })),
    );
    const names = await page.locator(".code-lines:visible li").evaluateAll((all) => all.map((li) => li.dataset.line));
    assert.deepEqual(new Set(forward.slice(1).map(({ lines }) => lines[0])), new Set(names));
  });
}

test("the generator's fill agrees in the same way, and every line of its code lights", async () => {
  const { trace } = await site.server.post("/api/generate", { difficulty: "difficult", seed: 1 });
  const page = await site.open("/generate?difficulty=difficult&seed=1&step=0");
  await stepOf(page);
  const [forward, back] = await viewsBothWays(page);
  assert.deepEqual(back, forward);
  const fill = trace.filter(({ phase }) => phase === "fill");
  checkViews(
    forward.slice(
      0,
      forward.findIndex(({ lines }) => lines[0] === "filled"),
    ),
    ".".repeat(81),
    fill.map((mark) => ({ technique: mark.action === "place" ? "trial" : "backtrack", mark })),
  );
  const lit = new Set(forward.slice(1).map(({ lines }) => lines[0]));
  assert.equal(lit.size, await page.locator(".code-lines:visible li").count());
});

test("step over, step out and next backtrack move as a debugger does", async () => {
  const page = await site.open("/lab");
  await press(page, "Next backtrack");
  assert.deepEqual([await litLine(page), await depthOf(page)], ["take it back", 3]);
  await press(page, "Step out");
  assert.deepEqual([await litLine(page), await depthOf(page)], ["take it back", 2]);
  await press(page, "Reset");
  for (let line = 0; line < 6; line += 1) await press(page, "Step over");
  assert.equal(await litLine(page), "if solve():");
  await press(page, "Step over");
  assert.deepEqual([await litLine(page), await depthOf(page)], ["take it back", 1]);
  assert.equal(await page.locator("[data-backtracks]").textContent(), "4");
});

test("a node of the tree jumps, a large tree folds, and a link names the step", async () => {
  const page = await site.open(`/lab?puzzle=${MEDIUM}`, { permissions: ["clipboard-read", "clipboard-write"] });
  await press(page, "Skip to end");
  const end = await stepOf(page);
  assert.ok((await page.locator(".node").count()) < 200);
  await page.locator(".node .more").first().click();
  assert.equal(await litLine(page), "return false");
  await page
    .locator(".node", { hasText: /r\dc\d/ })
    .filter({ hasNot: page.locator(".more") })
    .last()
    .locator("rect")
    .click({ force: true });
  assert.equal(await litLine(page), "place it");
  const [step, board] = [await stepOf(page), await boardOf(page)];
  assert.ok(step < end);

  await press(page, "Link to this step");
  const other = await site.open(await page.evaluate(() => navigator.clipboard.readText()), PHONE);
  assert.deepEqual([await stepOf(other), await boardOf(other)], [step, board]);
  await press(other, "As text");
  await other
    .getByRole("button", { name: /on the current path/ })
    .first()
    .click();
  assert.ok((await stepOf(other)) <= step);
});

test("the race's presenter keeps the totals for the end, and runs again", async () => {
  // The plain search of this puzzle is too long to show whole.
  const puzzle = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
  const page = await site.open(`/lab/race?puzzle=${puzzle}&present=1`);
  const totals = page.locator("[data-only-the-start]").first();
  const counts = () => page.locator("[data-bar] b").allTextContents();
  await page.locator(".is-presenting").waitFor();
  assert.deepEqual([await totals.isVisible(), await counts()], [false, Array(6).fill("0")]);

  await page.locator("[data-replay=end]").dispatchEvent("click");
  await totals.waitFor();
  await page.keyboard.press("PageDown");
  assert.deepEqual([await totals.isVisible(), await counts()], [false, Array(6).fill("0")]);
  await page.keyboard.press("PageDown");
  await page.getByRole("heading", { name: "The race is on" }).waitFor();
  await page.keyboard.press("PageUp");
  assert.deepEqual(await counts(), Array(6).fill("0"));
});

test("the lab's presenter shows its counts on any screen", async () => {
  const page = await site.open("/lab?present=1");
  for (const [width, height] of [
    [1024, 768],
    [1280, 720],
    [768, 1024],
  ]) {
    await page.setViewportSize({ width, height });
    const box = await page.getByText("Placements 0 · Backtracks 0").boundingBox();
    assert.ok(box?.width > 100 && box.y + box.height <= height, `${width} by ${height}`);
    // This fails if the tabs of the code lie over the button.
    await page.getByRole("button", { name: "Candidates" }).click({ trial: true });
  }
});

test("the generator's dig plays for ten seconds or more, unless the visitor sets the speed", async () => {
  const page = await site.open("/generate?difficulty=easy&seed=1", { reducedMotion: "reduce" });
  const [slider, scrubber] = [page.getByLabel("Speed"), page.locator("[data-scrubber]")];
  const speed = async () => parseFloat(await slider.getAttribute("aria-valuetext"));
  await page.getByLabel("Title (optional)").waitFor();
  // Each of the 36 blanks takes three lines.
  const digStart = Number(await scrubber.getAttribute("max")) - 36 * 3;
  await scrubber.fill(String(digStart));
  assert.ok((36 * 3) / (await speed()) >= 10);
  await slider.fill("9");
  await scrubber.fill("1");
  await scrubber.fill(String(digStart));
  assert.equal(await speed(), 500);
});

test("the race ends on the API's counts", async () => {
  const counts = Object.values(await site.server.post("/api/compare", { puzzle: MEDIUM }));
  const page = await site.open("/lab/race");
  await stepOf(page);
  await page.locator("[data-scrubber]").fill("100");
  assert.deepEqual(await page.locator(".racer .tag").allTextContents(), ["", "", "1st"]);
  await press(page, "Skip to end");
  const shown = await page.locator("[data-bar] b").allTextContents();
  assert.deepEqual(
    shown.map(Number),
    counts.flatMap(({ placements, backtracks }) => [placements, backtracks]),
  );
});

test("a digit that goes back shows two solutions that differ only in the marked cells", async () => {
  const page = await site.open("/generate?difficulty=difficult&seed=1&step=660");
  await press(page, "Next digit put back");
  const boards = await page
    .locator("[data-two-solutions] .board")
    .evaluateAll((all) =>
      all.map((board) => [...board.querySelectorAll(".cell")].map((cell) => cell.dataset.value + cell.className)),
    );
  assert.ok(boards[0].some((cell) => cell.includes("differs")));
  boards[0].forEach((cell, index) => assert.equal(cell !== boards[1][index], cell.includes("differs")));
});

test("a long classic solve loads its explanations as they come into view, and plays on without the server", async () => {
  const { steps } = await site.server.post("/api/solve", { puzzle: HARD });
  const page = await site.open(`/solve?puzzle=${HARD}`);
  await stepOf(page);
  assert.ok(JSON.parse(await page.locator("#steps").textContent()).length < steps.length);
  await page.route("/api/solve", (route) => route.abort());
  await press(page, "Skip to end");
  assert.doesNotMatch(await boardOf(page), /\./);
  assert.match(await page.locator("[data-now]").textContent(), /Place \d in r\dc\d/);
  await page.unroute("/api/solve");
  await page.locator("[data-now]", { hasText: steps.at(-1).text }).waitFor();
  await page
    .locator(".entry", { hasText: steps.at(-2).text })
    .last()
    .waitFor();
});

test("the presenter asks before it reveals, hides what is to come, and Back leaves it", async () => {
  const page = await site.open("/solve?mode=expert", { viewport: { width: 1920, height: 1080 } });
  await stepOf(page);
  const givens = await boardOf(page);
  await press(page, "Present");
  assert.equal(await heading(page), "What happens next?");
  assert.deepEqual(
    [await page.locator(".stage .candidates").count(), await page.locator(".log").isVisible()],
    [0, false],
  );
  await page.keyboard.press("PageDown");
  const first = await boardOf(page);
  assert.notEqual(first, givens);
  await page.keyboard.press("ArrowRight");
  await page.reload();
  assert.deepEqual([await stepOf(page), await heading(page), await boardOf(page)], [1, "What happens next?", first]);
  await page.keyboard.press("PageUp");
  await page.keyboard.press("PageUp");
  assert.equal(await boardOf(page), givens);
  await page.goBack();
  await page.locator(".log").waitFor();
});

test("a lesson's slides give the candidates before the answer, and every presenter view fits 1080p", async () => {
  const page = await site.open("/learn/x-wing", { viewport: { width: 1920, height: 1080 } });
  await page.getByRole("link", { name: "Present" }).click();
  await stepOf(page);
  const seen = [];
  for (let presses = 0; presses < 4; presses += 1) {
    seen.push([await heading(page), (await page.locator(".stage .candidates").count()) > 0]);
    await page.keyboard.press("PageDown");
  }
  const question = "What happens next?";
  assert.deepEqual(seen, [
    [question, false],
    [question, true],
    ["X-Wing", true],
    [question, false],
  ]);

  for (const path of [
    "/lab?step=170",
    "/lab?mode=classic&step=9",
    "/generate?variant=jigsaw&grade=easy&seed=1&step=90",
  ]) {
    await page.goto(`${path}&present=1`);
    for (const language of ["Java", "Python", "Pseudocode"]) {
      await press(page, language);
      const overflows = await page
        .locator("html, .listing, [data-now]")
        .evaluateAll((all) => all.map((box) => box.scrollHeight - box.clientHeight));
      assert.deepEqual(overflows, [0, 0, 0], `${path} in ${language}`);
    }
  }
});

test("the presenter starts at the top, asks for a pupil's mistake, and keeps Space for Next", async () => {
  const page = await site.open(`/solve?puzzle=${MEDIUM}&board=1${MEDIUM.slice(1)}&mode=expert`, PHONE);
  await stepOf(page);
  await press(page, "Present");
  const wrongCells = () => page.locator(".stage .wrong").count();
  assert.deepEqual(
    [await page.evaluate(() => scrollY), await heading(page), await wrongCells()],
    [0, "Is every digit right?", 0],
  );
  await press(page, "Candidates");
  await page.keyboard.press(" ");
  assert.deepEqual([await heading(page), await wrongCells()], ["What happens next?", 1]);
});

test("the lesson plan's link asks just before a digit goes back, and Skip finds the next", async () => {
  const page = await site.open("/lab/lesson");
  await page.getByRole("link", { name: "the generator" }).click();
  await stepOf(page);
  for (const key of ["s", "Escape"]) {
    await page.keyboard.press("PageDown");
    assert.ok(await page.locator("[data-two-solutions]").isVisible());
    await page.keyboard.press(key);
  }
});

test("a debugger's button that has run out keeps the focus, and does nothing", async () => {
  const page = await site.open("/lab");
  await page.getByRole("button", { name: "Next backtrack" }).focus();
  for (let presses = 0; presses < 14; presses += 1) await page.keyboard.press("Enter");
  assert.deepEqual(
    [await litLine(page), await page.locator("[data-backtracks]").textContent()],
    ["take it back", "11"],
  );
});
