import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support.js";

const PREPARE = "**/api/worksheets/prepare";

const site = useSite();
const makePdf = (page) => page.getByRole("button", { name: "Make the PDF" }).click();

/** Keeps the PDF from the page, because Chromium may hang if it is closed while its viewer loads. */
async function addressOfPdf(page, act) {
  await page.route("**/worksheet.pdf?*", async (route) => {
    const headers = { "x-real-type": (await route.fetch()).headers()["content-type"] };
    await route.fulfill({ status: 204, headers });
  });
  const [response] = await Promise.all([page.waitForResponse("**/worksheet.pdf?*"), act()]);
  assert.equal(response.headers()["x-real-type"], "application/pdf");
  return new URL(response.url());
}

/** Mends the title on the page that came back, and returns the address of the PDF. */
async function printAfterRefusal(page) {
  await page.getByLabel("Title").fill("Café 🎉");
  await page.getByLabel("Letter").check();
  await makePdf(page);
  await page.getByRole("alert").getByText("cannot print “🎉”").waitFor();
  assert.equal(await page.getByLabel("Title").inputValue(), "Café 🎉");

  await page.getByLabel("Title").fill("Café");
  return addressOfPdf(page, () => makePdf(page));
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

test("a long worksheet shows its progress, and Cancel stops asking for more", async () => {
  const page = await site.open("/worksheet");
  await page.getByLabel("How many").fill("200");
  await page.getByLabel("How hard").selectOption("grade:expert");
  const asked = [];
  page.on("request", (request) => request.url().endsWith("/prepare") && asked.push(request.postDataJSON()));
  // The second request is held, so that the sheet cannot be finished before Cancel is pressed.
  const held = new Promise((resolve) =>
    page.route(PREPARE, (route) => (route.request().postDataJSON().ready > 0 ? resolve(route) : route.continue())),
  );
  await makePdf(page);
  const second = await held;
  const bar = page.getByRole("progressbar", { name: /^Puzzles ready: \d+ of 200$/ });
  await bar.waitFor();
  assert.ok(Number(await bar.getAttribute("value")) > 0);

  await page.getByRole("button", { name: "Cancel" }).click();
  await bar.waitFor({ state: "hidden" });
  const beforeCancel = asked.length;
  const { ready, form } = second.request().postDataJSON();
  assert.ok(form.seed, "the second request goes on with the same sheet");
  await second.fulfill({ json: { ready: ready + 1, total: 200, seed: Number(form.seed) } });
  await page.unroute(PREPARE);
  assert.equal(await page.getByLabel("Seed").inputValue(), "");

  await page.getByLabel("How many").fill("1");
  await page.getByLabel("How hard").selectOption("grade:easy");
  assert.equal((await addressOfPdf(page, () => makePdf(page))).searchParams.get("count"), "1");
  assert.deepEqual(
    asked.slice(beforeCancel).map(({ form }) => form.count),
    ["1"],
  );
});

test("a worksheet waits for a busy server, and then opens", async () => {
  const page = await site.open("/worksheet");
  await page.route(PREPARE, (route) => route.fulfill({ status: 503, json: { error: { message: "Busy." } } }));
  await makePdf(page);
  await page.getByRole("progressbar", { name: "Waiting for the server" }).waitFor();

  const { searchParams } = await addressOfPdf(page, () => page.unroute(PREPARE));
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
