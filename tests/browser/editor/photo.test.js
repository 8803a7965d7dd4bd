// A puzzle from a picture. The pictures are screenshots of the site's own board.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { PHONE, boardOf, cellAt, untilValue, useSite } from "../support.js";

const site = useSite();
const panel = (page) => page.locator("[data-photo]");

async function screenshot(seed = 1) {
  const game = await site.puzzle({ difficulty: "medium", seed });
  const page = await site.open(game.path, { javaScriptEnabled: false });
  const buffer = await page.locator(".board-frame").screenshot();
  return { ...game, file: { name: "puzzle.png", mimeType: "image/png", buffer } };
}

async function choose(page, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("[data-chooses-photo]")]);
  await chooser.setFiles(file);
}

async function untilRead(page, puzzle) {
  await page.waitForURL(/photo=/, { timeout: 60_000 });
  await panel(page).locator("img").waitFor();
  assert.equal(await boardOf(page), puzzle);
}

test("a picture is read beside the board, outlives a reload and Back, and leads to a hint", async () => {
  const { file, puzzle } = await screenshot();
  const page = await site.open("/import", PHONE);
  const sent = page.waitForRequest("**/api/photo");
  await choose(page, file);
  assert.equal((await sent).headers()["content-type"], "image/jpeg");
  await untilRead(page, puzzle);
  for (const part of [page.locator(".stage .board"), panel(page), page.locator("[data-palette]")]) {
    const { y, height } = await part.boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.viewport.height);
  }

  await page.reload();
  await untilRead(page, puzzle);
  await panel(page).getByRole("button", { name: "Get a hint" }).tap();
  await page.getByRole("button", { name: "Explain" }).waitFor();
  await page.goBack();
  await untilRead(page, puzzle);
});

test("doubtful cells are marked until they are changed or confirmed, and Back brings the earlier grid", async () => {
  const { file, puzzle, blanks } = await screenshot();
  const page = await site.open(`/import?puzzle=${"7".padEnd(81, "0")}`);
  await page.route("**/api/photo", async (route) => {
    const reply = await (await route.fetch({ postData: file.buffer, timeout: 60_000 })).json();
    const doubtful = blanks.slice(0, 3).map((cell) => ({ row: Math.floor(cell / 9) + 1, col: (cell % 9) + 1 }));
    await route.fulfill({ json: { ...reply, doubtful } });
  });
  await choose(page, file);
  await untilRead(page, puzzle);
  await page.evaluate(axe.source);
  assert.deepEqual((await page.evaluate(() => window.axe.run())).violations, []);

  await page.keyboard.press("5");
  await panel(page).getByText("2 more to check").waitFor();
  await page.keyboard.press("Control+z");
  await page.getByRole("button", { name: "That's right" }).dblclick();
  assert.match(await cellAt(page, blanks[1]).getAttribute("class"), /selected.*doubtful/);
  await page.reload();
  await panel(page).getByText("2 more to check").waitFor();

  await page.getByRole("button", { name: "Clear the grid" }).click();
  assert.deepEqual([await page.locator(".doubtful").count(), await panel(page).isVisible()], [0, false]);
  await page.goBack();
  // The editor's own change of address can pass for the end of that navigation.
  await untilValue(page, 0, 7);
  assert.equal(await boardOf(page), "7".padEnd(81, "."));
  assert.equal(await panel(page).isVisible(), false);
});

test("my digits in a picture open as mine, can be made printed, and go on to the hint", async () => {
  const { file, puzzle, solution, blanks } = await screenshot();
  const [mine, given] = [blanks[0], puzzle.search(/\d/)];
  const only = (cells) => [...solution].map((digit, cell) => (cells.includes(cell) ? digit : ".")).join("");
  const board = [...puzzle].map((sign, cell) => (cell === mine ? solution[cell] : sign)).join("");
  const doubtful = [{ row: Math.floor(given / 9) + 1, col: (given % 9) + 1 }];
  const page = await site.open("/import", PHONE);
  await page.route("**/api/photo", async (route) => {
    const reply = await (await route.fetch({ postData: file.buffer, timeout: 60_000 })).json();
    await route.fulfill({ json: { ...reply, puzzle: puzzle.replace(/\d/, "."), own: only([mine, given]), doubtful } });
  });
  const inspected = page.waitForRequest((request) => request.postData()?.includes(JSON.stringify(doubtful)));
  await choose(page, file);
  await untilRead(page, board);
  await inspected;
  await panel(page).getByText("2 digits were taken for yours").waitFor();
  await page.getByRole("button", { name: "My digits", pressed: true }).waitFor();
  assert.match(await cellAt(page, given).getAttribute("aria-label"), /your digit, hard to read/);

  await panel(page).getByRole("button", { name: "is printed" }).tap();
  assert.equal(await page.locator(".doubtful").count(), 0);
  await panel(page).getByRole("button", { name: "Get a hint" }).tap();
  await page.getByRole("button", { name: "Explain" }).waitFor();
  assert.equal(new URL(page.url()).searchParams.get("puzzle"), puzzle.replaceAll(".", "0"));
  assert.equal(await boardOf(page), board);
});

test("keys rest while a picture is read, and a picture of the same puzzle keeps my digits", async () => {
  const { file, puzzle, solution, blanks } = await screenshot();
  const board = solution.slice(0, blanks[0] + 1) + puzzle.slice(blanks[0] + 1);
  const page = await site.open(`/import?puzzle=${puzzle}&board=${board}&title=Monday`);
  await page.route("**/api/photo", async (route) => {
    await cellAt(page, 0).focus();
    await page.keyboard.type("123");
    await route.continue();
  });
  await choose(page, file);
  await untilRead(page, board);
  assert.equal(await page.getByLabel("Title (optional)").inputValue(), "Monday");
});

test("a double tap on Close presses nothing that moves under it", async () => {
  const page = await site.open("/import", PHONE);
  await choose(page, { name: "puzzle.pdf", mimeType: "application/pdf", buffer: Buffer.from("%PDF-1.7\n") });
  await panel(page).getByText("This is a PDF").waitFor();
  await panel(page).getByRole("button", { name: "Close" }).dblclick();
  assert.deepEqual([await panel(page).isVisible(), await boardOf(page)], [false, ".".repeat(81)]);
});

test("a picture may be pasted, or dropped on an editor of another size", async () => {
  const { file, puzzle } = await screenshot(2);
  for (const [route, type] of [
    ["/import", "paste"],
    [`/import?puzzle=${"0".repeat(16)}`, "drop"],
  ]) {
    const page = await site.open(route);
    await page.locator("[data-form-only], [data-default]").waitFor({ state: "detached" });
    const send = ([bytes, type]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
      const options = { bubbles: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(new (type === "paste" ? ClipboardEvent : DragEvent)(type, options));
    };
    await page.evaluate(send, [[...file.buffer], type]);
    await untilRead(page, puzzle);
  }
});

test("black or white ink on a transparent picture is read", async () => {
  const { file, puzzle } = await screenshot();
  const inkAlone = async ([bytes, ink]) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context.drawImage(picture, 0, 0);
    const pixels = context.getImageData(0, 0, picture.width, picture.height);
    for (let at = 0; at < pixels.data.length; at += 4) pixels.data.set([ink, ink, ink, 255 - pixels.data[at + 1]], at);
    context.putImageData(pixels, 0, 0);
    const png = await context.canvas.convertToBlob();
    return [...new Uint8Array(await png.arrayBuffer())];
  };
  for (const ink of [0, 255]) {
    const page = await site.open("/import");
    await choose(page, { ...file, buffer: Buffer.from(await page.evaluate(inkAlone, [[...file.buffer], ink])) });
    await untilRead(page, puzzle);
  }
});

test("a picture with a transparent corner is still sent as a small JPEG", async () => {
  const { file, puzzle } = await screenshot();
  const withClearCorner = async (bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context.drawImage(picture, 0, 0);
    context.clearRect(0, 0, 4, 4);
    const png = await context.canvas.convertToBlob();
    return [...new Uint8Array(await png.arrayBuffer())];
  };
  const page = await site.open("/import");
  const sent = page.waitForRequest("**/api/photo");
  await choose(page, { ...file, buffer: Buffer.from(await page.evaluate(withClearCorner, [...file.buffer])) });
  assert.equal((await sent).headers()["content-type"], "image/jpeg");
  await untilRead(page, puzzle);
});

test("a refusal names its cause and loses nothing, and an outage can be tried again", async () => {
  const { file, puzzle } = await screenshot();
  const page = await site.open(`/import?puzzle=${"7".padEnd(81, "0")}`);
  await choose(page, { name: "puzzle.pdf", mimeType: "application/pdf", buffer: Buffer.from("%PDF-1.7\n") });
  await panel(page).getByText("This is a PDF").waitFor();
  assert.equal(await boardOf(page), "7".padEnd(81, "."));

  await page.route("**/api/photo", (route) => route.abort(), { times: 1 });
  await page.locator("#paste [type=file]").setInputFiles(file);
  await panel(page).getByRole("button", { name: "Try again" }).click({ delay: 50 });
  await untilRead(page, puzzle);
});

test("the plain form reads a picture and gives a hint", async () => {
  const { file } = await screenshot();
  const page = await site.open("/import", { javaScriptEnabled: false });
  await page.locator("#photo input").setInputFiles(file);
  await page.getByRole("button", { name: "Read it" }).click({ timeout: 60_000 });
  await panel(page).getByRole("button", { name: "Get a hint" }).click();
  await page.locator("#paper").getByText("Explain").waitFor();
});
