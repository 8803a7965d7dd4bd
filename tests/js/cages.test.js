import assert from "node:assert/strict";
import { test } from "node:test";
import { combinations } from "../../static/js/model/cages.js";
import { GridEditor } from "../../static/js/model/grid-editor.js";
import { parsePuzzle } from "../../static/js/model/layout.js";
import { parseGrid } from "../../static/js/model/progress.js";

const EMPTY = ".".repeat(16);
/** A cage of 3 in r1c1 and r1c2, and one of 5 in r2c2 and r3c3. */
const KILLER = `${EMPTY}k110002000020000035`;

function clashes(board) {
  const { layout } = parsePuzzle(KILLER);
  return layout.clashes(layout.spread(parseGrid(board.padEnd(16, ".")), 0));
}

function drawing() {
  const { givens, layout } = parsePuzzle(EMPTY);
  return new GridEditor(givens, undefined, "cages", layout);
}

test("a killer's text is read and written alike, with any other rules", () => {
  for (const text of [KILLER, KILLER.replace("k", "djAAABACBBCCDBCDDDk")]) {
    const { givens, layout } = parsePuzzle(text);
    assert.deepEqual(layout.cages, [
      { cells: [0, 1], sum: 3 },
      { cells: [10, 20], sum: 5 },
    ]);
    assert.equal(layout.withCages([...layout.cages].reverse()).puzzleText(givens), text);
  }
});

test("a wrong sum, a sum reached too early and a digit twice in a cage all clash", () => {
  assert.deepEqual(clashes("12"), []);
  assert.deepEqual(clashes("13"), [0, 1]);
  assert.deepEqual(clashes("3"), [0]);
  assert.deepEqual(clashes(".....2....2"), [10, 20]);
});

test("a full grid is solved only if its sums are right", () => {
  const { layout } = parsePuzzle(KILLER);
  const isSolved = (board) => layout.isSolved(layout.spread(parseGrid(board), 0));
  assert.equal(isSolved("1234341223414123"), false);
  assert.equal(isSolved("1243342143122134"), true);
});

test("combinations use each digit once", () => {
  const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  assert.deepEqual(combinations(digits, 3, 23), [[6, 8, 9]]);
  assert.equal(combinations(digits, 4, 20).length, 12);
  assert.deepEqual(combinations(digits, 2, 2), []);
});

test("cages are tapped or dragged, closed by their sum, changed and undone", () => {
  const editor = drawing();
  const cages = () => editor.layout.cages.map(({ cells, sum }) => `${sum}:${cells}`).join(" ");
  for (const cell of [0, 1, 2, 2]) editor.pickForCage(cell, false);
  editor.type(3);
  assert.equal(cages(), "3:0,1");

  editor.pickForCage(9, false);
  for (const cell of [9, 10, 11, 12]) editor.pickForCage(cell, true);
  editor.type(1);
  editor.type(0);
  assert.equal(cages(), "3:0,1 10:9,10,11,12");

  editor.pickForCage(0, false);
  editor.pickForCage(9, true);
  editor.type(7);
  editor.type(6);
  assert.equal(cages(), "6:0,1,9 10:10,11,12");
  editor.erase();
  assert.equal(cages(), "10:10,11,12");
  editor.undo();
  editor.setDiagonals(true);
  assert.equal(cages(), "6:0,1,9 10:10,11,12");
  editor.clear();
  assert.equal(editor.puzzle, `${EMPTY}d`);
});

test("a cage without a sum takes no cell that is far away or in another cage", () => {
  const editor = drawing();
  const cells = () => editor.layout.cages.map((cage) => cage.cells.join()).join(" ");
  for (const cell of [0, 1, 29, 30]) editor.pickForCage(cell, false);
  assert.equal(cells(), "0,1 29,30");
  editor.type(7);
  for (const cell of [1, 11, 20, 29]) editor.pickForCage(cell, false);
  assert.equal(cells(), "0,1,11,20 29,30");
});
