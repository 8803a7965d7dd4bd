import assert from "node:assert/strict";
import { test } from "node:test";
import { BoardInput } from "../../static/js/model/board-input.js";
import { Game } from "../../static/js/model/game.js";
import { GridEditor } from "../../static/js/model/grid-editor.js";
import { actionFor } from "../../static/js/model/keys.js";
import { parsePuzzle } from "../../static/js/model/layout.js";
import { SimpleWords } from "../../static/js/model/simple-hints.js";
import { BoardMotions } from "../../static/js/model/vim/board-motions.js";
import "./english.js";

const SMALL = "1.3.34.2.1.3432.";
const REGIONS = "AAABACBBCCDBCDDD";
const peersOfCorner = (rules) => parsePuzzle(SMALL + rules).layout.peers[0];

test("cells see each other by the puzzle's own units", () => {
  assert.deepEqual(peersOfCorner(""), [1, 2, 3, 9, 10, 18, 27]);
  assert.deepEqual(peersOfCorner("d"), [1, 2, 3, 9, 10, 18, 20, 27, 30]);
  assert.deepEqual(peersOfCorner(`j${REGIONS}`), [1, 2, 3, 9, 18, 27]);
  assert.deepEqual(parsePuzzle(".".repeat(36)).layout.cellsOf({ kind: "box", number: 4 }), [21, 22, 23, 30, 31, 32]);
  for (const text of [SMALL, `${SMALL}dj${REGIONS}`]) assert.equal(new Game(text).puzzle, text);
});

test("a group's cells see each other, and it stays when other rules change", () => {
  const groups = "_d1133_d12233144";
  assert.deepEqual(peersOfCorner(groups), [1, 2, 3, 9, 10, 18, 20, 27]);
  for (const others of ["", "d", `j${REGIONS}`, "k110020002000000057"]) {
    const { layout } = parsePuzzle(SMALL + others + groups);
    assert.equal(layout.rulesText, others + groups);
    assert.deepEqual(layout.cellsOf({ kind: "group", number: 1 }), [1, 11, 18, 30]);
    assert.equal(layout.withDiagonals(false).withRegions(null).withCages([]).rulesText, groups);
  }
});

test("a small game is won with its own cells, and takes no higher digit", () => {
  const game = new Game(SMALL);
  const input = new BoardInput(game);
  input.select(1);
  assert.equal(input.type(5), false);
  input.selectAll();
  input.type(2, "color");
  game.fillCandidates();
  assert.equal(game.cellStates.filter(Boolean).length, 16);
  for (const [cell, digit] of Object.entries({ 1: 2, 3: 4, 11: 1, 18: 2, 20: 4, 30: 1 }))
    game.place(Number(cell), digit);
  assert.ok(game.won);
});

test("no key leads off a small grid", () => {
  const { layout, givens } = parsePuzzle(SMALL);
  for (const key of ["ArrowRight", "ArrowDown", "End", "PageDown"]) {
    assert.equal(actionFor({ key, code: "" }, 30, layout).to, 30, key);
  }
  const moves = [..."wG$l"].map((key) => new BoardMotions().actionFor({ key, code: "" }, 3, givens, layout).to);
  assert.deepEqual(moves, [11, 30, 3, 3]);
});

test("the editor types a small grid straight through, paints regions and takes that back", () => {
  const { layout, givens } = parsePuzzle(".".repeat(16));
  const editor = new GridEditor(givens, givens, "printed", layout);
  for (const cell of SMALL) editor.type(Number(cell) || 0);
  editor.setJigsaw(true);
  editor.select(0);
  for (const letter of REGIONS) editor.type("ABCD".indexOf(letter) + 1);
  assert.equal(editor.puzzle, `${SMALL}j${REGIONS}`);
  editor.brush = 2;
  editor.paint(0);
  assert.equal(editor.layout.regions[0], "B");
  editor.undo();
  editor.setDiagonals(true);
  assert.equal(editor.puzzle, `${SMALL}dj${REGIONS}`);
});

test("simple hints name no place, and call a shape by its name", () => {
  const unit = { kind: "box", number: 2 };
  const mark = { row: 1, col: 3, digit: 4 };
  const steps = ["full-house", "hidden-single", "naked-single", "trial"].map((technique) => ({
    technique,
    placements: [mark],
  }));
  const words = new SimpleWords(true);
  for (const step of [...steps, { technique: "pointing", eliminations: [mark] }]) {
    const [question, answer] = [words.question(step, [unit]), words.answer({ ...step, units: [unit] })];
    assert.doesNotMatch(question + answer, /\d|number|undefined/);
    assert.match(answer, /the star/i);
  }
  assert.equal(new SimpleWords(false).question(steps[0], [unit]), "Which number is missing in the yellow box?");
});
