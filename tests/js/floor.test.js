// The check of the browser floor finds what it is there to find.

import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { markupFeatures } from "../floor/markup.js";
import { scriptFeatures } from "../floor/scripts.js";
import { styleFeatures } from "../floor/styles.js";
import { browsersWithout } from "../floor/support.js";

const tooNew = (uses) => uses.filter(({ feature }) => browsersWithout(feature).length > 0);

test("styles above the floor are found, except behind @supports", () => {
  for (const rule of [
    "a:has(b) { color: red }",
    "dialog:modal { color: red }",
    "a { container-type: inline-size }",
    "a { width: 5cqi }",
    "a { height: calc(100dvh - 1px) }",
    "a { --fill: color-mix(in srgb, red, blue) }",
    "a { color: light-dark(red, blue) }",
    "a { translate: 0 1px }",
    "a { grid-template-rows: subgrid }",
    "@container (min-width: 1px) { a { color: red } }",
    "@media (scripting: none) { a { color: red } }",
  ]) {
    assert.notDeepEqual(tooNew(styleFeatures("a.css", rule)), [], rule);
    assert.deepEqual(tooNew(styleFeatures("a.css", `@supports (a: b) { ${rule} }`)), [], rule);
  }
  assert.deepEqual(tooNew(styleFeatures("a.css", "a:focus-visible { aspect-ratio: 1 }")), []);
});

test("scripts above the floor are found, each on its line", (context) => {
  const refused = [
    "document.body.ariaLabel = 'a';",
    "document.querySelector('a')?.role;",
    "const { ariaPressed } = document.createElement('button');",
    "Object.assign(document.body, { inert: true });",
    "document.body.togglePopover();",
    "document.forms[0].requestSubmit();",
    "document.querySelector('dialog:modal');",
    "document.addEventListener('scrollend', () => {});",
    "AbortSignal.timeout(1);",
    "requestIdleCallback(() => {});",
    "window.requestIdleCallback(() => {});",
    "new CompressionStream('gzip');",
    "[1].toSorted();",
    "[1].with(0, 2);",
    "fetch('/', { keepalive: true });",
  ];
  const accepted = ["[1].findLast(Boolean);", "({ role: 'mine', with: 1 }).role;", "structuredClone({});"];
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "sudoku-saga-"));
  context.after(() => fs.rmSync(folder, { recursive: true }));
  const file = path.join(folder, "script.js");
  const lines = [...refused, ...accepted];
  fs.writeFileSync(file, lines.join("\n"));
  const found = tooNew(scriptFeatures([file])).map(({ place }) => lines[place.split(":").at(-1) - 1]);
  assert.deepEqual([...new Set(found)], refused);
});

test("markup above the floor is found", () => {
  for (const html of ["<div popover>", '<button {% if a > b %}commandfor="a"{% endif %}>', "<p inert>", "<search>"]) {
    assert.notDeepEqual(tooNew(markupFeatures("a.html", html)), [], html);
  }
  assert.deepEqual(tooNew(markupFeatures("a.html", '<dialog open title="a popover">')), []);
});
