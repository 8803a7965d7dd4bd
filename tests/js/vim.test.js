import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { parseGrid } from "../../static/js/model/progress.js";
import { cellName } from "../../static/js/model/steps.js";
import { BoardMotions } from "../../static/js/model/vim/board-motions.js";
import { Match } from "../../static/js/model/vim/match.js";
import { vimKey } from "../../static/js/model/vim/motions.js";
import { par, score } from "../../static/js/model/vim/score.js";
import { PUZZLE, SOLUTION, fakeTimer } from "./fixtures.js";

/** `type` takes keys as a string, with ⎋ for Escape, and returns the last refusal. */
function started(puzzle = PUZZLE, limits = {}) {
  const { timer, wait } = fakeTimer();
  const match = new Match(timer);
  match.start(puzzle, limits);
  const type = (keys) =>
    [...keys].map((key) => match.press({ "⎋": "Escape", "⌫": "Backspace", "®": "Ctrl+R" }[key] ?? key)).at(-1);
  return { match, type, wait };
}

test("motions take counts and stop at the edges", () => {
  const cases = {
    lj: "r2c2",
    "3j2l": "r4c3",
    "99l": "r1c9",
    $0: "r1c1",
    "$^": "r1c1",
    G: "r9c1",
    l5G: "r5c2",
    Ggg: "r1c1",
    "10j": "r9c1",
    w: "r1c4",
    "3w": "r1c8",
    b: "r9c9",
    "3⎋j": "r2c1",
  };
  for (const [keys, cell] of Object.entries(cases)) {
    const { match, type } = started();
    type(keys);
    assert.equal(cellName(match.editor.cursor), cell, keys);
  }
});

test("edits, repeats, deletions and undo", () => {
  const cases = {
    "i4⎋": "4..",
    "i4⌫⎋": "...",
    "i4⎋r9⎋": "9..",
    "i4⎋w.w.": "444",
    "i4⎋w.xbx": "4..",
    "i4⎋d": "...",
    "i4⎋w.2u®": "4..",
  };
  for (const [keys, digits] of Object.entries(cases)) {
    const { match, type } = started();
    type(keys);
    assert.equal([0, 3, 6].map((cell) => match.game.board[cell]).join(""), digits, keys);
  }
});

test("a refused key says why and changes nothing", () => {
  const cases = {
    li: /given/,
    lx: /given/,
    r: /blank/,
    x: /nothing to delete/,
    h: /edge/,
    z: /not a command/,
    ".": /repeat/,
    ij: /Esc/,
    u: /oldest/,
  };
  for (const [keys, reason] of Object.entries(cases)) {
    const { match, type } = started();
    assert.match(type(keys), reason, keys);
    assert.equal(match.game.board, PUZZLE);
  }
});

test("par is the length of a sequence that wins", () => {
  for (const puzzle of [PUZZLE, SOLUTION[0] + PUZZLE.slice(1)]) {
    const { match, type, wait } = started(puzzle);
    const keys = [...puzzle]
      .flatMap((char, cell) => (char === "." ? [`${cell > 0 ? "w" : ""}i${SOLUTION[cell]}`] : []))
      .join("⎋");
    wait(7);
    type(keys);
    assert.deepEqual([match.status, match.keystrokes, keys.length, match.score], ["won", match.par, match.par, 99_930]);
  }
});

test("par and score match the table that the server is tested on", () => {
  const cases = JSON.parse(fs.readFileSync(new URL("../fixtures/vim-scores.json", import.meta.url), "utf8"));
  assert.ok(cases.length > 0);
  for (const row of cases) {
    assert.equal(par(parseGrid(row.puzzle)), row.par, row.name);
    assert.equal(score(row.seconds, row.keystrokes, row.par), row.score, row.name);
  }
});

test("the state machine ignores what a state does not allow", () => {
  const { timer, wait } = fakeTimer();
  const match = new Match(timer);
  const seen = [];
  const [pause, start] = [() => match.togglePause(), () => match.start(PUZZLE)];
  for (const act of [
    pause,
    start,
    () => match.press("l"),
    start,
    pause,
    () => match.press("l"),
    pause,
    () => match.quit(),
  ]) {
    act();
    wait(1);
    seen.push(`${match.status} ${match.seconds} ${match.keystrokes}`);
  }
  assert.deepEqual(seen, [
    "waiting 0 0",
    "started 1 0",
    "started 2 1",
    "started 3 1",
    "paused 3 1",
    "paused 3 1",
    "started 4 1",
    "waiting 0 0",
  ]);
  assert.equal(match.game.board, ".".repeat(81));
});

test("either limit ends the game", () => {
  const byKeys = started(PUZZLE, { keystrokes: 3 });
  byKeys.type("llll");
  const byTime = started(PUZZLE, { seconds: 5 });
  byTime.wait(5);
  byTime.type("l");
  assert.deepEqual(
    [byKeys, byTime].map(({ match }) => [match.status, match.keystrokes]),
    [
      ["over", 3],
      ["over", 0],
    ],
  );
});

test("a game comes back paused, as it was", () => {
  const { match, type, wait } = started();
  type("wi9");
  wait(4);
  const again = new Match(fakeTimer().timer);
  again.resume(JSON.parse(JSON.stringify(match.snapshot())));
  assert.deepEqual([again.status, again.snapshot()], ["paused", match.snapshot()]);
});

test("browser shortcuts and Tab are left alone", () => {
  const presses = [
    { key: "Tab" },
    { key: "F5" },
    { key: "l", ctrlKey: true },
    { key: "r", metaKey: true },
    { key: "R", ctrlKey: true, shiftKey: true },
  ];
  assert.deepEqual(
    presses.map((press) => vimKey({ code: "", ...press })),
    Array(presses.length).fill(null),
  );
});

test("on the normal board digits still write, and a count starts with g", () => {
  const motions = new BoardMotions();
  const last = (keys) => [...keys].map((key) => motions.actionFor({ key, code: "" }, 40, parseGrid(PUZZLE))).at(-1)?.to;
  assert.deepEqual(["5", "j", "g3k", "gg", "g2G", "$", "m"].map(last), [undefined, 49, 13, 4, 13, 44, undefined]);
});
