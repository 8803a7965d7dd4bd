import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./support.js";

const site = useSite();
const makePdf = (page) => page.getByRole("button", { name: "Make the PDF" }).click();

/** Mends the title on the page that came back, and returns the address of the PDF. */
async function printAfterRefusal(page) {
  await page.getByLabel("Title").fill("Café 🎉");
  await page.getByLabel("Letter").check();
  await makePdf(page);
  await page.getByRole("alert").getByText("cannot print “🎉”").waitFor();
  assert.equal(await page.getByLabel("Title").inputValue(), "Café 🎉");

  await page.getByLabel("Title").fill("Café");
  const pdf = page.waitForResponse((response) => response.headers()["content-type"] === "application/pdf");
  await makePdf(page);
  return new URL((await pdf).url());
}

async function openClass(title, options) {
  const { id } = await site.server.post("/api/puzzles", { puzzle: (await site.puzzle()).puzzle });
  const { teacher_url } = await site.server.post("/api/classes", { title, puzzles: [id] });
  return site.open(teacher_url, options);
}

test("a refused worksheet is mended in its form, and printed at an address with a seed", async () => {
  const { searchParams } = await printAfterRefusal(await site.open("/worksheet"));
  assert.equal(searchParams.get("paper"), "letter");
  assert.match(searchParams.get("seed"), /^\d+$/);
});

test("a teacher mends a refused worksheet without JavaScript", async () => {
  const page = await openClass("Year 5", { javaScriptEnabled: false });
  await page.getByText("Print them as a worksheet").click();
  assert.equal((await printAfterRefusal(page)).searchParams.get("paper"), "letter");
});

test("the browser saves a file under its accented name", async () => {
  const page = await openClass("Übung für Zoë");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download results" }).click();
  assert.equal((await download).suggestedFilename(), "übung-für-zoë-results.csv");
});
