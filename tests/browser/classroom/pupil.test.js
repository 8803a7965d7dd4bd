// What a pupil at the board sees when the teacher changes something.

import assert from "node:assert/strict";
import { test } from "node:test";
import { asTeacher, PHONE, boardOf, untilSaved, useSite, write } from "../support.js";

const site = useSite();

async function lesson() {
  const game = await site.puzzle();
  const { id } = await site.server.post("/api/puzzles", { puzzle: game.puzzle });
  const { join_url, teacher_url } = await site.server.post("/api/classes", { title: "Year 5", puzzles: [id] });
  const page = await site.open(join_url, PHONE);
  await page.getByLabel("Your nickname").fill("Mia");
  await page.getByRole("button", { name: "Join" }).tap();
  await page.locator(".is-draggable").waitFor();

  const teacherPage = await (await asTeacher(teacher_url)).text();
  const pupilPath = teacherPage.match(/\/pupils\/\d+/)[0];
  const teach = (fields, path = "") => asTeacher(teacher_url, path, fields);
  const poll = () => page.evaluate(() => dispatchEvent(new Event("online")));
  const results = async () => (await fetch(`${teacher_url}/results.csv`)).text();
  return { ...game, page, teach, poll, results, pupilPath, cover: page.locator("[data-stop-cover]") };
}

test("Close stops the board for as long as the class is closed, also with nothing to save", async () => {
  const { page, teach, poll, cover, puzzle, blanks } = await lesson();
  await page.locator(".cell").nth(blanks[0]).tap();
  await teach({ action: "close" });
  await poll();
  await cover.getByText("Your teacher has closed this class").waitFor();
  await page.keyboard.press("5");
  await page.locator('[data-digit="5"]').tap();
  assert.deepEqual([await boardOf(page), await cover.isVisible()], [puzzle, true]);

  await teach({ action: "reopen" });
  await poll();
  await cover.waitFor({ state: "hidden" });
  await write(page, blanks[0], 5);
  await untilSaved(page);
});

test("the list of a closed class opens again by itself", async () => {
  const { page, teach } = await lesson();
  await page.clock.install();
  await teach({ action: "close" });
  await page.reload();
  await page.getByText("Your teacher has closed this class").waitFor();
  await teach({ action: "reopen" });
  await page.clock.runFor(10_000);
  await page.getByRole("link", { name: "Puzzle 1" }).waitFor();
});

test("a new name and help turned off are announced, and close the hint that is open", async () => {
  const { page, teach, poll, pupilPath, blanks } = await lesson();
  await page.getByRole("button", { name: "Hint" }).tap();
  await page.getByRole("button", { name: "Explain" }).tap();
  await untilSaved(page);
  await teach({ action: "rename", name: "Mia K" }, pupilPath);
  await teach({ action: "help", allow: "check" });
  await poll();
  const news = page.locator(".advice").getByText("Your name is now Mia K. Hints are off now.");
  await news.waitFor();
  await write(page, blanks[0], 5);
  const applyButtons = await page.getByRole("button", { name: "Apply it" }).count();
  assert.deepEqual([applyButtons, await news.isVisible()], [0, true]);
  assert.equal(await page.locator(".pupil-badge").textContent(), "Mia K");
});

test("moves made offline before a close reach the results, from the board or from the list", async () => {
  for (const closesTab of [false, true]) {
    const { page, teach, poll, cover, results, solution, blanks } = await lesson();
    await page.route("**/games", (route) => route.abort());
    for (const cell of blanks.slice(0, 2)) await write(page, cell, solution[cell]);
    await teach({ action: "close" });
    if (closesTab) {
      const later = await page.context().newPage();
      const address = page.url();
      await page.close();
      await later.goto(address);
      await later.getByText(`${blanks.length - 2} to go`).waitFor();
    } else {
      await page.unrouteAll();
      await poll();
      await cover.waitFor();
      await untilSaved(page);
    }
    assert.match(await results(), /Mia,1,\w+,in progress,2,/);
  }
});

test("leaving sends the moves that are waiting, and asks if they cannot be sent", async () => {
  const { page, results, solution, blanks } = await lesson();
  let isSaveBlocked = true;
  await page.route("**/games", (route) => (isSaveBlocked ? route.abort() : route.continue()));
  await write(page, blanks[0], solution[blanks[0]]);
  const confirm = page.getByRole("button", { name: /^Yes, sign/ });
  const leave = async () => {
    if (!(await confirm.isVisible())) await page.locator(".someone-else summary").tap();
    await confirm.tap();
  };
  await leave();
  await page.getByRole("button", { name: "Leave anyway" }).waitFor();

  isSaveBlocked = false;
  await leave();
  await page.getByLabel("Your nickname").waitFor();
  assert.match(await results(), /Mia,1,\w+,in progress,1,/);
});
