import assert from "node:assert/strict";
import { test } from "node:test";
import { BoardInput, ERASER } from "../../static/js/model/board-input.js";
import { digitsOf, readField } from "../../static/js/model/cell-state.js";
import { Game } from "../../static/js/model/game.js";
import { MAX_CHANGES } from "../../static/js/model/history.js";
import { actionFor } from "../../static/js/model/keys.js";
import { parseGrid } from "../../static/js/model/progress.js";
import { CLASSIC } from "../../static/js/model/layout.js";
import { factsOfCopy } from "../../static/js/model/sync/plain-saves.js";
import { Replica } from "../../static/js/model/sync/replica.js";
import { clockText } from "../../static/js/model/timer.js";
import { BLANKS, PUZZLE, SOLUTION, fakeTimer, newGame, right, seeded } from "./fixtures.js";

const marksIn = (game, cell, style = "center") => digitsOf(readField(game.cellStates[cell], style));

const load = (game, progress) =>
  new Replica(game, "tab", Date.now).mergeIn(
    factsOfCopy(game, { progress, plain_saves: { writer: "plain", count: 1, at: 0 } }),
    progress,
  );

test("givens never change", () => {
  const game = newGame();
  assert.deepEqual([game.place(1, 9), game.erase([1]), game.toggleMark([1], "center", 3)], [false, false, false]);
  assert.equal(game.board, PUZZLE);
});

test("a digit removes its peers' marks unless it clashes, and undo brings them back", () => {
  const game = newGame();
  for (const digit of [2, right(0)]) game.toggleMark([3], "corner", digit);
  const marks = marksIn(game, 3, "corner");
  game.place(0, 2);
  assert.deepEqual(marksIn(game, 3, "corner"), marks);
  game.place(0, right(0));
  assert.deepEqual(marksIn(game, 3, "corner"), [2]);
  game.undo();
  assert.deepEqual(marksIn(game, 3, "corner"), marks);
});

test("any run of moves can be undone and redone, also after saving and loading", () => {
  for (let seed = 1; seed <= 25; seed += 1) {
    const [game, below] = [newGame(), seeded(seed)];
    const moves = [
      () => game.place(below(81), below(9) + 1),
      () => game.toggleMark([below(81), below(81)], ["center", "corner"][below(2)], below(9) + 1),
      () => game.toggleColor([below(81)], below(9) + 1),
      () => game.erase([below(81), below(81)]),
      () => (below(3) === 0 ? game.fillCandidates() : below(4) === 0 && game.reset()),
    ];
    const positions = [game.cellStates];
    for (let move = 0; move < 40; move += 1) if (moves[below(moves.length)]()) positions.push(game.cellStates);

    const loaded = newGame();
    load(loaded, game.progress);
    for (const position of positions.toReversed()) {
      assert.deepEqual(loaded.cellStates, position);
      loaded.undo();
    }
    for (const position of positions) {
      assert.deepEqual(loaded.cellStates, position);
      loaded.redo();
    }
  }
});

test("history is bounded, and a damaged one costs only the undo steps", () => {
  const game = newGame();
  for (let move = 0; move < MAX_CHANGES + 50; move += 1) game.place(0, (move % 9) + 1);
  assert.equal(game.history.done.length, MAX_CHANGES);
  const loaded = newGame();
  load(loaded, { ...game.progress, history: "[[" });
  assert.deepEqual([loaded.board, loaded.undo()], [game.board, []]);
});

test("Reset keeps the time, mistakes and hints, and Play again drops them", () => {
  const { timer, wait } = fakeTimer();
  const game = new Game(PUZZLE, timer);
  const counts = () => [game.board, timer.ms, game.progress.tried, game.progress.hints];
  timer.running = true;
  game.place(0, 1);
  game.hintIds.add("step0");
  wait(30);
  game.reset();
  assert.deepEqual(counts(), [PUZZLE, 30_000, "1", 1]);
  for (const cell of BLANKS) game.place(cell, right(cell));
  assert.deepEqual([game.reset(), game.playAgain(), ...counts()], [false, true, PUZZLE, 0, "", 0]);
});

test("undoing a Reset of release 1.0.0 restores the time that it cleared", () => {
  const game = newGame();
  load(game, { ...game.progress, history: "[[[0,81],[30000,81]],[]]" });
  game.undo();
  assert.deepEqual([game.digits[0], game.timer.ms], [1, 30_000]);
});

test("erasing or replacing a digit gives back the marks that it took, and no others", () => {
  const filled = newGame();
  filled.fillCandidates();
  const wrong = marksIn(filled, 0).find((digit) => digit !== right(0));
  const [dropped] = CLASSIC.peers[0].filter((peer) => marksIn(filled, peer).includes(wrong));
  const start = () => {
    const game = newGame();
    game.fillCandidates();
    game.toggleMark([dropped], "center", wrong);
    return game;
  };
  for (const change of [(game) => game.erase([0]), (game) => game.place(0, right(0))]) {
    const [game, withoutSlip] = [start(), start()];
    game.place(0, wrong);
    assert.notDeepEqual(game.cellStates.slice(1), withoutSlip.cellStates.slice(1));
    change(game);
    if (game.digits[0]) change(withoutSlip);
    assert.deepEqual(game.cellStates, withoutSlip.cellStates);
  }
});

test("marks come back after two wrong digits, and after filling them in around one", () => {
  const filled = newGame();
  filled.fillCandidates();
  const erasures = [[[0], [13]], [[13], [0]], [[0, 13]]];
  for (const [fillsFirst, order] of erasures.flatMap((order) => [
    [true, order],
    [false, order],
  ])) {
    const game = newGame();
    if (fillsFirst) game.fillCandidates();
    for (const cell of [0, 13]) game.place(cell, 9);
    game.fillCandidates();
    for (const cells of order) game.erase(cells);
    for (const peer of BLANKS.filter((cell) => cell !== 0 && cell !== 13)) {
      assert.deepEqual(marksIn(game, peer), marksIn(filled, peer), `cell ${peer}`);
    }
  }
});

test("going back stops at the last position without the wrong digit", () => {
  const game = newGame();
  const wrong = { cell: 3, digit: (right(3) % 9) + 1 };
  game.place(0, right(0));
  const correct = game.board;
  game.place(wrong.cell, wrong.digit);
  game.place(6, right(6));
  game.rewind([wrong]);
  assert.equal(game.board, correct);
});

test("a win counts each wrong digit once and freezes the board", () => {
  const game = newGame();
  for (const digit of [2, 8, 2]) game.place(0, digit);
  for (const cell of BLANKS) game.place(cell, right(cell));
  assert.deepEqual([game.won, game.finish().mistakes, game.erase([0]), game.undo()], [true, 2, false, []]);
});

test("nine of a digit are finished only if none clashes", () => {
  const solved = parseGrid(SOLUTION);
  assert.ok(CLASSIC.digits.every((digit) => CLASSIC.digitProgress(solved, digit).finished));
  const swapped = solved.with(0, solved[3]).with(3, solved[0]);
  assert.deepEqual(CLASSIC.digitProgress(swapped, solved[0]), { left: 0, finished: false });
  assert.deepEqual(CLASSIC.digitProgress(solved, solved[0], [{ cell: 0, digit: solved[0] }]), {
    left: 1,
    finished: false,
  });
});

test("the timer skips pauses and sleep", () => {
  const { timer, wait, sleep } = fakeTimer();
  timer.running = true;
  wait(61);
  sleep(3_600_000);
  timer.running = false;
  wait(5);
  assert.deepEqual([clockText(timer.ms), clockText(3_847_000)], ["1:01", "1:04:07"]);
});

test("cell then digit, digit then cell, and several cells at once", () => {
  const game = newGame();
  const input = new BoardInput(game);
  input.tapKey(4);
  input.tapCell(0);
  input.tapCell(3);
  assert.deepEqual([game.digits[0], game.digits[3]], [4, 4]);
  input.tapKey(4);
  input.tapCell(3);
  input.tapKey(ERASER);
  input.select(6, true);
  input.tapKey(9);
  assert.deepEqual([game.digits[3], marksIn(game, 3), marksIn(game, 6)], [0, [9], [9]]);
});

test("keys mean the same on every layout", () => {
  const digit = (corner) => ({ type: "digit", digit: 2, corner });
  const cases = [
    ["QWERTY", { key: "2", code: "Digit2" }, digit(false)],
    ["QWERTY with Shift", { key: "@", code: "Digit2", shiftKey: true }, digit(true)],
    ["AZERTY", { key: "é", code: "Digit2" }, digit(false)],
    ["AZERTY with Shift", { key: "2", code: "Digit2", shiftKey: true }, digit(false)],
    ["number pad", { key: "2", code: "Numpad2" }, digit(false)],
    ["Windows number pad with Shift", { key: "ArrowDown", code: "Numpad2" }, digit(true)],
    ["QWERTZ undo", { key: "z", code: "KeyY", ctrlKey: true }, { type: "undo" }],
    ["Cyrillic undo", { key: "я", code: "KeyZ", ctrlKey: true }, { type: "undo" }],
    ["redo", { key: "Z", code: "KeyZ", metaKey: true, shiftKey: true }, { type: "redo" }],
    ["the browser's own", { key: "2", code: "Digit2", ctrlKey: true }, null],
  ];
  for (const [name, press, action] of cases) assert.deepEqual(actionFor(press, 0), action, name);
});
