import assert from "node:assert/strict";
import { test } from "node:test";
import { GridEditor } from "../../static/js/model/grid-editor.js";

const emptyEditor = () => new GridEditor(Array(81).fill(0));

test("typing moves on, and stops at the last cell", () => {
  const editor = emptyEditor();
  const changed = [5, 0, 7].map((digit) => editor.type(digit));
  assert.deepEqual([changed, editor.grid.slice(0, 4), editor.cursor], [[true, false, true], "5.7.", 3]);
  editor.cursor = 80;
  editor.type(9);
  assert.deepEqual([editor.digits[80], editor.cursor], [9, 80]);
});

test("Backspace erases the cursor's digit, or else the one before it", () => {
  const editor = emptyEditor();
  editor.set(0, 1);
  editor.set(1, 2);
  const seen = [1, 2, 3].map(() => [editor.backspace(), editor.grid.slice(0, 2), editor.cursor].join(" "));
  assert.deepEqual(seen, ["true 1. 1", "true .. 0", "false .. 0"]);
});

test("undo takes back each change, and skips edits that changed nothing", () => {
  const editor = emptyEditor();
  editor.type(4);
  editor.type(0);
  editor.clear();
  assert.deepEqual([editor.digits[0], editor.cursor], [0, 0]);
  assert.deepEqual([editor.undo(), editor.digits[0], editor.canUndo], [true, 4, true]);
  assert.deepEqual([editor.undo(), editor.digits[0], editor.canUndo], [true, 0, false]);
  assert.equal(editor.undo(), false);
});
