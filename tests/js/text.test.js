import assert from "node:assert/strict";
import { test } from "node:test";

import { SLOT, and, around, or, sentences, t } from "../../static/js/text.js";
import "./english.js";

test("lists are worded as on the server", () => {
  assert.deepEqual([[], [1], [1, 2], [1, 2, 3]].map(and), ["", "1", "1 and 2", "1, 2 and 3"]);
  assert.equal(or(["a", "b", "c"]), "a, b or c");
  assert.equal(sentences(["One.", "", false, "Two."]), "One. Two.");
});

test("numbers are grouped and choose plurals, and values have no marks around them", () => {
  assert.deepEqual(
    [1, 1234].map((count) => t("puzzle-cages", { count })),
    ["1 cage", "1,234 cages"],
  );
});

test("a value can begin a sentence, and a boolean chooses a variant", () => {
  const text = t("simple-blocked", { shapes: true, sign: "the star", unit: "this row" });
  assert.match(text, /^The star is blocked from every other space of this row\./);
});

test("an element can stand within a sentence", () => {
  const link = {};
  assert.deepEqual(around(t("making-saved", { id: SLOT }), link), ["Saved as ", link, "."]);
});
