import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, boardOf, untilSaved, untilValue, useSite, write } from "../support.js";

const site = useSite();

async function join(code, name) {
  const page = await site.open("/c", PHONE);
  await page.getByLabel("Class code").fill(` ${code.toLowerCase()} `);
  await page.getByRole("button", { name: "Go" }).tap();
  await page.getByLabel("Your nickname").fill(name);
  await page.getByRole("button", { name: "Join" }).tap();
  await page.locator(".is-draggable").waitFor();
  const puzzle = await boardOf(page);
  const { solution } = await site.server.post("/api/solve", { puzzle });
  const blanks = [...puzzle].flatMap((char, cell) => (char === "." ? [cell] : []));
  const fill = async (from, to) => {
    for (const cell of blanks.slice(from, to)) await write(page, cell, solution[cell]);
  };
  return { page, puzzle, solution, blanks, fill };
}

test("a lesson with three pupils, a mistake and a restart loses nothing", async () => {
  const teacher = await site.open("/class");
  await teacher.getByLabel("Title").fill("Year 5");
  await teacher.getByLabel("How many, row 1").fill("1");
  await teacher.getByLabel("different-looking").check();
  await teacher.getByRole("button", { name: "Create the class" }).click();
  const code = await teacher.locator(".invite .code").textContent();
  const card = (name) => teacher.locator(".pupil").filter({ has: teacher.getByRole("link", { name, exact: true }) });

  const [mia, other, yusuf] = [await join(code, "Mia"), await join(code, "Mia"), await join(code, "يوسف")];
  assert.notEqual(mia.puzzle, other.puzzle);
  await mia.fill(0, 3);
  const slip = (yusuf.solution[yusuf.blanks[0]] % 9) + 1;
  await write(yusuf.page, yusuf.blanks[0], slip);
  await teacher.locator(".pupil.is-stuck:first-child").getByText(`Wrong: ${slip} in r`).waitFor();
  await card("Mia").getByText(`3/${mia.blanks.length}`).waitFor();

  await site.server.kill();
  await teacher.getByText("Reconnecting").waitFor();
  await mia.fill(3);
  await other.fill(0, 5);
  await site.server.start();
  await card("Mia (2)").getByText(`5/${mia.blanks.length}`).waitFor();
  await teacher.getByText("3 joined · 1 stuck · 1 done").waitFor();

  const [solver] = await Promise.all([
    teacher.context().waitForEvent("page"),
    teacher.getByRole("link", { name: "Open in solver" }).click(),
  ]);
  await untilValue(solver, yusuf.blanks[0], slip);
  assert.deepEqual(
    [(await solver.content()).includes("يوسف"), await solver.evaluate(() => document.referrer)],
    [false, ""],
  );
  await solver.close();

  await teacher.getByLabel("Hints").uncheck();
  await teacher.getByText("Changed for all pupils").waitFor();
  await yusuf.fill(0, 1);
  await yusuf.page.getByRole("button", { name: "Hint" }).waitFor({ state: "hidden" });
  await teacher.getByText("0 stuck").waitFor();
  await untilSaved(other.page);

  const results = await (await teacher.request.get(`${teacher.url()}/results.csv`)).text();
  const rows = results
    .trim()
    .split("\r\n")
    .slice(1)
    .map((row) => row.split(","));
  const expected = [
    ["Mia", "finished", String(mia.blanks.length), "0"],
    ["Mia (2)", "in progress", "5", "0"],
    ["يوسف", "in progress", "1", "1"],
  ];
  assert.deepEqual(
    rows.map((row) => [row[0], row[3], row[4], row[6]]),
    expected,
  );

  await other.page.getByText("I'm someone else").tap();
  await other.page.getByRole("button", { name: /^Yes, sign/ }).tap();
  await card("Mia (2)").getByRole("link", { name: "Mia (2)" }).click();
  await teacher.getByRole("button", { name: "Give their game back" }).click();
  await other.page.getByText("I started on another device").tap();
  await other.page.getByLabel("Return code").fill(await teacher.locator("[data-return-code]").textContent());
  await other.page.getByRole("button", { name: "Get my game back" }).tap();
  await other.page.getByText(`${other.blanks.length - 5} to go`).waitFor();
});
