// Every page that a pupil has open follows the teacher's changes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, asTeacher, untilSaved, useSite, write } from "../support.js";

const site = useSite();
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Mia is signed in, and Leo is on the list too. */
async function lesson() {
  const game = await site.puzzle();
  const { id } = await site.server.post("/api/puzzles", { puzzle: game.puzzle });
  const settings = { title: "Oak", puzzles: [id], pupils: ["Mia", "Leo"], solver: true };
  const { code, join_url, teacher_url } = await site.server.post("/api/classes", settings);
  const teacherPath = new URL(teacher_url).pathname;
  const teach = (path, fields) => asTeacher(teacher_url, path, fields);
  await teach("/pupils", { action: "settings", allow: "tap" });
  const page = await site.open(join_url, PHONE);
  const [mia, leo] = await Promise.all(["Mia", "Leo"].map((name) => button(page, name).getAttribute("value")));
  await button(page, "Mia").tap();
  await page.locator(".pupil-badge").waitFor();

  const openTab = async (path) => {
    const tab = await page.context().newPage();
    await tab.goto(path);
    return tab;
  };
  const addWork = (title) => site.server.post(`${teacherPath}/assignments`, { title, puzzles: [id] });
  const results = async () => (await fetch(`${teacher_url}/results.csv`)).text();
  return { ...game, code, page, mia, leo, teach, openTab, addWork, results };
}

const poll = (tab) => tab.evaluate(() => dispatchEvent(new Event("online")));

async function allSay(tabs, words) {
  for (const tab of tabs) {
    await poll(tab);
    await tab
      .locator("main :not(#announcer)")
      .getByText(words)
      .filter({ visible: true })
      .first()
      .waitFor({ timeout: 15_000 });
  }
}

test("each of a pupil's pages says which change the teacher has made", async () => {
  const { page, code, puzzle, mia, leo, teach, openTab, addWork } = await lesson();
  const tabs = [page];
  const elsewhere = ["/solve", "/lab", "/import"].map((path) => `${path}?puzzle=${puzzle}`);
  for (const path of [`/c/${code}/1`, ...elsewhere, `/start/row?class=${code}`]) tabs.push(await openTab(path));

  await teach(`/pupils/${mia}`, { action: "rename", name: "Mia K" });
  await allSay(tabs, "Your name is now Mia K.");
  const { id } = await addWork("Week 2");
  await allSay(tabs, "You have new work: “Week 2”.");
  await page.getByRole("heading", { name: "Week 2" }).waitFor();
  await teach(`/work/${id}`, { action: "delete" });
  await allSay(tabs, "Your teacher has taken back “Week 2”.");
  await teach("", { action: "pause" });
  await allSay(tabs, "Paused. Look at your teacher.");
  await teach("", { action: "resume" });
  await teach("", { action: "close" });
  await allSay(tabs, "Your teacher has closed this class.");
  await teach("", { action: "reopen" });
  await allSay(tabs, "Your teacher has opened this class again.");
  await teach(`/pupils/${leo}/merge?other=${mia}`, {});
  await allSay(tabs, "Your teacher has put your work together. Your name is now Leo.");
  await teach(`/pupils/${leo}`, { action: "unmerge", other: mia });
  await allSay(tabs, "Your teacher has separated your work from another pupil's. Your name is now Mia K.");
  await teach(`/pupils/${mia}`, { action: "card" });
  await allSay(tabs, "Your teacher has given you a new card.");
  await teach(`/pupils/${mia}`, { action: "remove" });
  await allSay(tabs, "Your teacher has removed you from this class.");
  await teach("", { action: "delete" });
  await allSay(tabs, "This class has been deleted.");
});

test("the solver stops by itself when it is turned off", async () => {
  const { page, puzzle, teach } = await lesson();
  await page.clock.install();
  await page.goto(`/solve?puzzle=${puzzle}`);
  await page.getByRole("button", { name: "Solve", exact: true }).tap();
  await teach("", { action: "help", allow: "hints" });
  await page.clock.fastForward(10_000);
  await page.getByRole("dialog", { name: "turned off the AI solver" }).waitFor({ timeout: 15_000 });
  const step = await page.locator("[data-now]").textContent();
  await page.clock.runFor(3000);
  assert.equal(await page.locator("[data-now]").textContent(), step);
});

test("a win after the solver is not timed, and a pause shows in front of it", async () => {
  const { page, code, puzzle, solution, teach } = await lesson();
  await page.goto(`/solve?puzzle=${puzzle}`, { waitUntil: "networkidle" });
  await page.goto(`/c/${code}/1`);
  await page.locator("[data-advice]").getByText("seen this puzzle in the solver").waitFor();
  for (const [cell, digit] of [...solution].entries()) if (puzzle[cell] === ".") await write(page, cell, digit);
  await untilSaved(page);
  assert.match(await (await teach("/progress")).text(), /Not timed/);

  await page.locator("#win").waitFor();
  await teach("", { action: "pause" });
  await allSay([page], "Paused. Look at your teacher.");
  await page.locator("#win").waitFor({ state: "hidden" });
});

test("with hints off, a classmate's link fills in nothing", async () => {
  const { page, puzzle, solution, blanks, teach } = await lesson();
  await teach("", { action: "help" });
  await page.goto(`/play?puzzle=${puzzle}&board=${solution.slice(0, 40)}${puzzle.slice(40)}&candidates=&shared=1`);
  await page.locator("[data-advice]").getByText("digits were left out").waitFor();
  assert.equal(await page.locator(".stage .cell").nth(blanks[0]).getAttribute("data-value"), "");
});

test("the join page follows the class", async () => {
  const { code, teach } = await lesson();
  const page = await site.open(`/c/${code}`, PHONE);
  await teach("", { action: "close" });
  await allSay([page], "Your teacher has closed this class.");
  await teach("", { action: "delete" });
  await allSay([page], "This class has been deleted.");
});

/** Mia's moves stay unsent, and Leo taps his name. */
async function leaveUnsent({ page, code, solution }, cells) {
  await page.goto(`/c/${code}/1`);
  await page.context().route("**/api/classes/**", (route) => route.abort());
  for (const cell of cells) await write(page, cell, solution[cell]);
  await page.locator("[data-save-sign=offline]").waitFor();
  await page.goto(`/c/${code}`);
  await button(page, "Leo").tap();
  await page.locator(".pupil-badge", { hasText: "Leo" }).waitFor();
}

const unsentCount = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("outbox")).length);

test("a win made offline reaches the teacher after the next child has tapped their name", async () => {
  const mia = await lesson();
  const { page, code, blanks, solution, results } = mia;
  await leaveUnsent(mia, blanks);
  await page.context().unrouteAll();
  await Promise.all([page.waitForResponse("**/unsent", { timeout: 15_000 }), page.goto(`/c/${code}/1`)]);
  await write(page, blanks[0], solution[blanks[0]]);
  await untilSaved(page);
  assert.match(await results(), /Mia,1,\w+,finished,/);
  assert.match(await results(), /Leo,1,\w+,in progress,1,/);
});

test("moves that can never be saved are dropped, and the device says so", async () => {
  const mia = await lesson();
  const { page, blanks, teach } = mia;
  await leaveUnsent(mia, blanks.slice(0, 1));
  await teach(`/pupils/${mia.mia}`, { action: "remove" });
  await page.context().unrouteAll();
  await allSay([page], "could not be saved. The pupil who made them is no longer in the class.");
  assert.equal(await unsentCount(page), 0);
});

test("a card's code typed on the home page leads into the class", async () => {
  const { id } = await site.server.post("/api/puzzles", { puzzle: (await site.puzzle()).puzzle });
  const { code, teacher_url } = await site.server.post("/api/classes", {
    title: "Elm",
    puzzles: [id],
    pupils: ["Mia"],
  });
  const teacher = await site.open(`${teacher_url}/cards`);
  const page = await site.open("/", PHONE);
  await page.getByLabel("Join a class").fill(await teacher.locator("[data-card-code]").textContent());
  await button(page, "Join").tap();
  await page.getByText("That is the code on your card").waitFor({ timeout: 15_000 });
  await page.getByLabel("Class code").fill(code.toLowerCase());
  await button(page, "Go").tap();
  await page.locator(".pupil-badge", { hasText: "Mia" }).waitFor();
});
