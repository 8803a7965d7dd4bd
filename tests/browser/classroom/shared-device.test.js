// One tablet, several children, and a teacher who changes the work meanwhile.

import assert from "node:assert/strict";
import { test } from "node:test";
import { asTeacher, PHONE, boardOf, untilSaved, useSite, write } from "../support.js";

const site = useSite();
const button = (page, name) => page.getByRole("button", { name, exact: true });

async function tapName(page, name) {
  await button(page, name).tap();
  await page.locator(".pupil-badge", { hasText: name }).waitFor();
}

async function openBoard(page) {
  await page.locator(".tile a").first().tap();
  await page.locator(".is-draggable").waitFor();
}

/** Amina is on her own page. */
async function lesson(pupils = ["Amina", "Leo"]) {
  const game = await site.puzzle();
  const { id } = await site.server.post("/api/puzzles", { puzzle: game.puzzle });
  const { join_url, teacher_url } = await site.server.post("/api/classes", { title: "Oak", puzzles: [id], pupils });
  const teach = (path, fields) => asTeacher(teacher_url, path, fields);
  await teach("/pupils", { action: "settings", allow: "tap" });
  const work = (await (await asTeacher(teacher_url, "/work")).text()).match(/\/work\/\d+/)[0];
  const results = async () => (await fetch(`${teacher_url}/results.csv`)).text();
  const page = await site.open(join_url, PHONE);
  await tapName(page, "Amina");
  return { ...game, page, join_url, teacher_url, teach, work, results };
}

async function makeUnsentMove({ page, blanks, solution }) {
  await openBoard(page);
  await page.context().route("**/games", (route) => route.abort());
  await write(page, blanks[0], solution[blanks[0]]);
  await page.locator("[data-save-sign=offline]").waitFor();
}

/** Holds the guard's countdown on later pages, so that no test depends on the machine's speed. */
const holdCountdowns = (page) =>
  page.addInitScript(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...options) {
      const animation = animate.apply(this, options);
      animation.pause();
      return animation;
    };
  });

/** Whether a tap on the middle of the button would press it. */
async function takesTaps(locator) {
  await locator.page().waitForLoadState();
  return locator.evaluate((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}

test("old tabs ask for a name once another child has signed in", async () => {
  const { page, join_url } = await lesson();
  const [board, scanned] = [await page.context().newPage(), await page.context().newPage()];
  await board.goto(page.url());
  await openBoard(board);
  await scanned.goto(join_url);
  await tapName(scanned, "Leo");
  for (const tab of [page, board]) await tab.getByText("Tap your name").waitFor();
  assert.match(scanned.url(), /\/me$/);
});

test("the last child's unsent moves arrive before the next one taps a name", async () => {
  const amina = await lesson();
  await makeUnsentMove(amina);
  const { page, join_url, results } = amina;
  await page.goto("/rules");
  await page.context().unrouteAll();
  await Promise.all([page.waitForResponse("**/games"), page.goto(join_url)]);
  await tapName(page, "Leo");
  assert.match(await results(), /Amina,1,\w+,in progress,1,/);
});

test("the board stays covered while its pupil's moves cannot be sent", async () => {
  const amina = await lesson();
  await makeUnsentMove(amina);
  const { page } = amina;
  await page.evaluate(() => localStorage.setItem("saga.touchedAt", "0"));
  await page.reload();
  await button(page, "No, someone else").tap();
  await button(page.locator("#who"), "Leave anyway").tap();
  await tapName(page, "Leo");
  await openBoard(page);
  assert.equal(await boardOf(page), amina.puzzle);
});

test("a deleted assignment stops its board, and its unsent moves hold nobody up", async () => {
  const amina = await lesson();
  await makeUnsentMove(amina);
  const { page, teach, work } = amina;
  await teach(work, { action: "delete" });
  await page.context().unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await page.locator("[data-stop-cover]").getByText("taken this puzzle back").waitFor();
  await page.getByRole("link", { name: "Back to the class" }).tap();
  await page.getByText("nothing to do").waitFor();
  await page.getByText("I'm someone else").tap();
  await button(page, "Yes, sign Amina out").tap();
  await page.getByText("Tap your name").waitFor();
});

test("new work appears for a pupil who has finished", async () => {
  const { page, teach, work, blanks, solution } = await lesson();
  await openBoard(page);
  for (const cell of blanks) await write(page, cell, solution[cell]);
  await untilSaved(page);
  await page.clock.install();
  await page.locator("#win").getByText("Next puzzle").tap();
  await page.getByText("You have solved them all").waitFor();
  await page.waitForLoadState();
  await teach(work, { action: "repeat" });
  await page.clock.fastForward(10_000);
  await page.getByRole("heading", { name: "Puzzles 2" }).waitFor();
});

test("the second half of a double tap presses nothing on the page that the first brought", async () => {
  const { page, teacher_url } = await lesson();
  await holdCountdowns(page);
  await page.getByText("I'm someone else").tap();
  await button(page, "Yes, sign Amina out").tap();
  await button(page, "Leo").waitFor();
  assert.equal(await takesTaps(button(page, "Leo")), false);
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await tapName(page, "Leo");

  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(teacher_url);
  assert.equal(await takesTaps(button(page, "Pause everyone")), false);
  await page.goto(`${teacher_url}/work`);
  assert.equal(await takesTaps(button(page, "Repeat")), false);
});

test("30 pupils fit a laptop's screen, and one pupil's weeks a phone's", async () => {
  const { teacher_url } = await lesson(["Amina", ...Array.from({ length: 29 }, (_, index) => `Charlotte ${index}`)]);
  const teacher = await site.open(teacher_url, { viewport: { width: 1280, height: 680 } });
  const { y, height } = await teacher.locator(".roster").boundingBox();
  assert.ok(y + height <= 680, `The last pupil ends at ${y + height} px.`);

  await teacher.getByRole("link", { name: "Amina" }).click();
  await teacher.setViewportSize(PHONE.viewport);
  assert.equal(await teacher.locator(".results").evaluate((table) => table.scrollWidth - table.clientWidth), 0);
});
