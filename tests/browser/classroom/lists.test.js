// A teacher gives her class list, and corrects its preview.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useSite } from "../support.js";

const site = useSite();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const pupilsOn = async (page) => (await page.locator(".pupil-list bdi").allTextContents()).join();

async function openPupils(options) {
  const { id } = await site.server.post("/api/puzzles", { puzzle: (await site.puzzle()).puzzle });
  const { teacher_url } = await site.server.post("/api/classes", { title: "Oak class", puzzles: [id] });
  return site.open(`${teacher_url}/pupils`, options);
}

async function paste(page, list, answer) {
  await page.getByLabel("Names, one to a line").fill(list);
  await button(page, "Preview the list").click();
  if (answer) await page.getByRole("button", { name: answer }).click();
  await page.getByRole("heading", { name: "Check the list" }).waitFor();
}

async function accept(page, confirmation) {
  await button(page, "Accept the list").click();
  await page.getByRole("status").getByText(confirmation).waitFor();
}

test("the preview follows each choice, and a namesake can be added later", async () => {
  const page = await openPupils();
  const buffer = Buffer.from("Surname;Forename;House\r\nKestner;Zoé;Oak\r\nDuff;Sam;Elm\r\nOrr;Mia;Elm", "latin1");
  await page.getByLabel("Or a file").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });
  await button(page, "Preview the list").click();
  await page.waitForLoadState();
  await page.getByRole("combobox", { name: "House" }).selectOption("Group");
  await page.locator(".list-rows .tag", { hasText: "Oak" }).waitFor();
  await page.getByRole("checkbox", { name: "Sam D" }).uncheck();
  await page.locator("[data-summary]", { hasText: "2 new, 1 skipped" }).waitFor();
  assert.equal(await page.evaluate(() => document.activeElement.id), "row-1");
  await accept(page, "2 pupils added");
  assert.equal(await pupilsOn(page), "Mia O,Elm,Zoé K,Oak");

  await paste(page, "Mia O");
  await page.waitForLoadState();
  await page.getByLabel("Who is Mia O?").selectOption("A new pupil");
  await page.getByRole("checkbox", { name: "Mia O (2)" }).waitFor();
  await accept(page, "1 pupil added");
});

test("an ambiguous list asks one question, and Back after accepting it shows the form", async () => {
  const page = await openPupils();
  await paste(page, "Kestner,Tavi\nDuff,Zuri", /First name “.?Tavi/);
  await page.waitForLoadState();
  assert.equal(await page.locator(".class-tabs [aria-current]").textContent(), "Pupils");
  await accept(page, "2 pupils added");
  assert.equal(await pupilsOn(page), "Tavi K,Zuri D");
  await page.goBack();
  await page.getByRole("heading", { name: "Add pupils" }).waitFor();
});

test("on a phone without JavaScript, a reload and Back keep the list", async () => {
  const page = await openPupils({ ...PHONE, javaScriptEnabled: false });
  const list = "Forename\tSurname\nKestner\tTavi\nDuff\tZuri";
  await paste(page, list);
  await page.goBack();
  assert.equal(await page.getByLabel("Names, one to a line").inputValue(), list);
  await paste(page, list);
  await page.reload();
  await page.locator("[name=column]").first().selectOption("Surname");
  await page.locator("[name=column]").last().selectOption("First name or nickname");
  await page.locator("#row-1").uncheck();
  await button(page, "Update the preview").click();
  await page.getByRole("checkbox", { name: "Tavi K" }).waitFor();
  await accept(page, "1 pupil added");
  assert.equal(await pupilsOn(page), "Tavi K");
});
