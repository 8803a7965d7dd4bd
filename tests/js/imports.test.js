import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../static/js", import.meta.url));

/** The files that a script imports, for values or for JSDoc types. */
function importsOf(file) {
  const matches = fs.readFileSync(path.join(ROOT, file), "utf8").matchAll(/(?:from |import\(?\s*)"(\.[^"]+)"/g);
  return [...matches].map(([, target]) => path.join(path.dirname(file), target));
}

test("controllers are sorted by feature, and import in the order of src/web", () => {
  const modules = fs.readFileSync(path.join(ROOT, "../../src/web/mod.rs"), "utf8");
  const features = [...modules.matchAll(/^mod (\w+);/gm)].map(([, name]) => name);
  const rankOf = (file) => features.indexOf(file.split(path.sep)[1]);
  const isController = (file) => file.startsWith("controllers") && file.endsWith(".js");
  for (const file of fs.readdirSync(ROOT, { recursive: true }).filter(isController)) {
    assert.ok(rankOf(file) >= 0, `${file} is in no feature`);
    for (const imported of importsOf(file).filter(isController)) {
      assert.ok(rankOf(imported) <= rankOf(file), `${file} imports ${imported}`);
    }
  }
});

// ESLint checks the direction of imports between folders, but cannot see a circle within one.
test("no script imports itself through others", () => {
  const checked = new Set();
  function visit(file, importers) {
    assert.ok(!importers.includes(file), [...importers, file].join(" -> "));
    if (checked.has(file)) return;
    for (const imported of importsOf(file)) visit(imported, [...importers, file]);
    checked.add(file);
  }

  for (const page of fs.readdirSync(path.join(ROOT, "pages"))) visit(path.join("pages", page), []);
  visit("boot.js", []);
  const scripts = fs.readdirSync(ROOT, { recursive: true }).filter((file) => file.endsWith(".js"));
  assert.deepEqual([...checked].sort(), scripts.sort(), "every script is reached from a page");
});
