import assert from "node:assert/strict";
import { test } from "node:test";
import { GridEditor } from "../../static/js/model/grid-editor.js";
import { parseGrid } from "../../static/js/model/progress.js";

const editorWith = (start = "") => new GridEditor(parseGrid(start.padEnd(81, ".")));
const type = (editor, keys) => parseGrid(keys).forEach((digit) => editor.type(digit));
/** The start of the board, with a bar before the cursor. */
const shown = ({ board, cursor }) => `${board.slice(0, cursor)}|${board.slice(cursor, 6)}`;

/** What is shown after each of these methods. */
const after = (editor, ...methods) =>
  methods.map((method) => {
    editor[method]();
    return shown(editor);
  });

test("typing moves on, and stops at the last cell", () => {
  const editor = editorWith();
  type(editor, "507");
  assert.equal(shown(editor), "5.7|...");
  editor.select(79);
  type(editor, "89");
  assert.deepEqual([editor.board.slice(79), editor.cursor], ["89", 80]);
  editor.backspace();
  assert.equal(editor.board.slice(79), "8.");
});

test("Backspace retraces what was just typed, and spares the digit after it", () => {
  const editor = editorWith("123456");
  editor.select(1);
  type(editor, "89");
  assert.deepEqual(after(editor, "backspace", "backspace"), ["18|.456", "1|..456"]);
});

test("Backspace in a chosen cell erases its digit, or else the one before it", () => {
  const editor = editorWith("12");
  editor.select(1);
  assert.deepEqual(after(editor, "backspace", "backspace", "backspace"), ["1|.....", "|......", "|......"]);
});

test("undo and redo go key by key, with the cursor", () => {
  const editor = editorWith();
  type(editor, "509");
  const seen = after(editor, "clear", "undo", "undo", "undo", "redo", "redo");
  assert.deepEqual(seen, ["|......", "5.9|...", "5.|....", "5|.....", "5.|....", "5.9|..."]);
  type(editor, "1");
  assert.equal(editor.canRedo, false);
});

test("an edit that does nothing is not one to undo", () => {
  const editor = editorWith();
  after(editor, "erase", "clear", "backspace");
  assert.equal(editor.canUndo, false);
});

test("own digits never change the printed ones, and a printed digit replaces an own one", () => {
  const editor = editorWith(".2.4");
  editor.select(5);
  editor.switchTo("own");
  type(editor, "1939");
  assert.deepEqual(after(editor, "backspace", "clear", "undo"), ["123|4..", "|.2.4..", "123|4.."]);
  editor.switchTo("printed");
  editor.select(0);
  type(editor, "720");
  editor.select(0);
  editor.erase();
  assert.deepEqual([shown(editor), editor.puzzle.slice(0, 4)], ["|.234..", ".2.4"]);
});

test("a key after the last cell changes nothing, until the cell is picked again", () => {
  const editor = editorWith();
  editor.select(80);
  type(editor, "905");
  assert.deepEqual([editor.board[80], editor.isOverrun], ["9", true]);
  editor.select(80);
  type(editor, "5");
  assert.deepEqual([editor.board[80], editor.isOverrun], ["5", false]);
});

test("suggestions stay marked until they are kept, taken back or typed over", () => {
  const editor = new GridEditor(parseGrid("12".padEnd(81, ".")), parseGrid("..7".padEnd(81, ".")));
  editor.suggest(parseGrid("9.3".padEnd(81, ".")), 0);
  assert.deepEqual(editor.suggested, [0, 1, 2]);
  type(editor, "4");
  assert.deepEqual(editor.suggested, [1, 2]);
  editor.takeBackSuggestions();
  assert.deepEqual([editor.puzzle.slice(0, 3), editor.board.slice(0, 3), editor.suggested], ["42.", "427", []]);
  after(editor, "undo", "keepSuggestions");
  assert.deepEqual([editor.puzzle.slice(0, 3), editor.ownBoard, editor.suggested], ["4.3", "", []]);
  editor.undo();
  assert.deepEqual(editor.suggested, [1, 2]);
});

test("a digit moves between printed and own, alone or with all the others", () => {
  const editor = new GridEditor(parseGrid("1".padEnd(81, ".")), parseGrid(".23".padEnd(81, ".")), "own");
  const printedAfter = (method) => after(editor, method) && editor.puzzle.slice(0, 4);
  assert.deepEqual(["moveDigit", "moveDigit", "printAll", "undo"].map(printedAfter), ["....", "1...", "123.", "1..."]);
  assert.deepEqual([editor.board.slice(0, 4), editor.suggested], ["123.", []]);
  editor.selectDigit(0);
  assert.equal(editor.layer, "printed");
});

test("the first key after the last cell is known until the printed digits change", () => {
  const editor = editorWith();
  editor.select(80);
  type(editor, "905");
  editor.select(0);
  assert.equal(editor.overrunKey, 0);
  type(editor, "1");
  assert.equal(editor.overrunKey, undefined);
  editor.undo();
  assert.equal(editor.overrunKey, 0);
});

test("an own digit under a suggestion is stored, even if it is the suggested one", () => {
  const grid = (start) => parseGrid(start.padEnd(81, "."));
  for (const own of ["2", "3", "."]) {
    const editor = new GridEditor(grid("5.3"), grid(`.${own}`));
    editor.suggest(grid("53"), 1);
    const again = new GridEditor(editor.printed, parseGrid(editor.storedBoard), "own", undefined, editor.unsuggested);
    again.takeBackSuggestions();
    assert.deepEqual([again.board.slice(0, 3), editor.hasOwn], [`5${own}3`, own !== "."]);
  }
});
