// Holds the catalog and the code that uses it to one another.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import * as fluent from "@fluent/syntax";

import { readCatalogs } from "../../static/catalog.js";

const CALL = /\b(t!|html!|t|html)\(\s*["`]([a-z][\w${}.-]*)["`]/g;

/** The rest of a call: what stands at this depth of brackets and outside strings, and what follows the call. */
function splitCall(rest, depth) {
  let outer = "";
  let level = 0;
  for (const { 0: token, index } of rest.matchAll(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|[^]/g)) {
    if (")]}".includes(token) && --level < 0) return { outer, after: rest.slice(index + 1) };
    if (level === depth && token.length === 1) outer += token;
    if ("([{".includes(token)) level++;
  }
}

/** The names in a template's `.with("name", value)`, one after another. */
function chainedValues(rest) {
  const [start, name] = rest.match(/^\s*\.with\(\s*"(\w+)"/) ?? [];
  return name ? [name, ...chainedValues(splitCall(rest.slice(start.length), 0).after)] : [];
}

function callsIn(file) {
  const source = fs.readFileSync(file, "utf8").replace(/^\s*(\/\/|\/?\*[* ]).*$/gm, "");
  const isScript = file.endsWith(".js");
  return [...source.matchAll(CALL)].map(({ 0: start, 1: callee, 2: key, index }) => {
    const { outer, after } = splitCall(source.slice(index + start.length), isScript ? 1 : 0);
    const named = outer.matchAll(isScript ? /(?:^|,)\s*(\w+)/g : /,\s*(\w+)\s*=(?!=)/g);
    const values = [...[...named].map((match) => match[1]), ...chainedValues(after)];
    // A variable in a key stands for a family of keys.
    const pattern = new RegExp(`^${key.replace(/\$?\{.*?\}/g, "[a-z0-9_-]+")}$`);
    return { file, key, pattern, values, keepsMarkup: callee.startsWith("html") };
  });
}

function contentsOf(entry) {
  const contents = { key: entry.id.name, values: new Set(), references: [] };
  new (class extends fluent.Visitor {
    visitVariableReference = (node) => contents.values.add(node.id.name);
    visitMessageReference = (node) => contents.references.push(node.id.name);
  })().visit(entry);
  return contents;
}

const catalogs = new Map([...readCatalogs(fluent)].map(([language, { body }]) => [language, body.map(contentsOf)]));
const english = catalogs.get("en");
const byKey = new Map(english.map((message) => [message.key, message]));
const valuesOf = (key) => [...byKey.get(key).values, ...byKey.get(key).references.flatMap(valuesOf)];
const calls = ["src", "templates", "static/js", "static/worker"]
  .flatMap((folder) => fs.readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name)))
  .filter((file) => /\.(rs|html|js|txt|py|java)$/.test(file) && !/tests(\.rs|\/)/.test(file))
  .flatMap(callsIn)
  .map((call) => ({ ...call, keys: [...byKey.keys()].filter((key) => call.pattern.test(key)) }));

test("no key is defined twice", () => {
  assert.deepEqual(
    english.filter((message) => byKey.get(message.key) !== message).map(({ key }) => key),
    [],
  );
});

test("every key that is used is in the catalog, and is given just the values that it needs", () => {
  assert.ok(calls.length > 0);
  const faults = calls.flatMap(({ file, key, keys, values, keepsMarkup }) => {
    const needed = [...new Set(keys.flatMap(valuesOf))].sort();
    if (keys.length === 0) return `${file}: ${key} is missing`;
    if (String(needed) !== String(values.toSorted())) return `${file}: ${key} needs [${needed}], and gets [${values}]`;
    return keepsMarkup === key.endsWith("-html") ? [] : `${file}: ${key} and its call disagree about markup`;
  });
  assert.deepEqual(faults, []);
});

test("every key in the catalog is used", () => {
  const used = new Set([...calls.flatMap(({ keys }) => keys), ...english.flatMap(({ references }) => references)]);
  assert.deepEqual(
    [...byKey.keys()].filter((key) => !used.has(key)),
    [],
  );
});

test("every language has the keys of English", () => {
  for (const messages of catalogs.values())
    assert.deepEqual(new Set(messages.map(({ key }) => key)), new Set(byKey.keys()));
});
