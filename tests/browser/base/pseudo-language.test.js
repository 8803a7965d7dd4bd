// In the pseudo-language, whatever is still plain English has not come from the catalog.

import assert from "node:assert/strict";
import { test } from "node:test";
import { accent } from "../../../static/catalog.js";
import { useSite } from "../support.js";
import { tour } from "./tour.js";

const site = useSite();

/** Runs in the page. It also reads closed dialogs, and what only a screen reader or a search engine gets. */
function plainEnglish() {
  const SPOKEN = ["aria-label", "aria-description", "aria-valuetext", "alt", "title", "placeholder", "label"];
  const UNTRANSLATED = "[translate=no], code, kbd, pre, script, style, noscript, textarea";
  const NOTATION = /\b(r\d+c\d+|https?:\S+|[a-z]+-\d+-\d+)/g;
  const texts = [...document.querySelectorAll("*")].flatMap((element) => {
    const labels = SPOKEN.map((name) => element.getAttribute(name));
    if (element.matches("meta[name=description], meta[property='og:title']")) labels.push(element.content);
    if (element.closest(UNTRANSLATED)) return labels;
    const own = [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
    const drawn = ["::before", "::after"].map((part) => getComputedStyle(element, part).content.match(/^"(.*)"/)?.[1]);
    return [...labels, ...own, ...drawn];
  });
  return texts.filter((text) => /[a-z]{2}/i.test(text?.replace(NOTATION, "") ?? "")).map((text) => text.trim());
}

test("every page and dialog is worded by the catalog", async () => {
  const findings = new Map();
  const inspect = async (page, place) => {
    assert.equal(await page.getAttribute("html", "lang"), "en-XA", place);
    for (const text of await page.evaluate(plainEnglish)) if (!findings.has(text)) findings.set(text, place);
  };
  await tour(site, { locale: "en-XA" }, inspect, accent);
  assert.deepEqual([...findings], []);
});

test("the same search finds English", async () => {
  const page = await site.open("/play");
  assert.ok((await page.evaluate(plainEnglish)).includes("Skip to the content"));
});
