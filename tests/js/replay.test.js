import assert from "node:assert/strict";
import { test } from "node:test";
import { digitsOf } from "../../static/js/model/cell-state.js";
import { parseGrid } from "../../static/js/model/progress.js";
import { Replayer } from "../../static/js/model/replay/replayer.js";
import { CLASSIC } from "../../static/js/model/layout.js";
import { Timeline, afterStep, candidatesAt, solveStart } from "../../static/js/model/replay/timeline.js";
import { PUZZLE, seeded } from "./fixtures.js";

test("the replayer goes through its four states", () => {
  const replayer = new Replayer(5);
  const seen = [];
  const actions = [
    () => {},
    () => replayer.play(),
    () => replayer.advance(2500),
    () => replayer.pause(),
    () => replayer.advance(9000),
  ];
  for (const act of [
    ...actions,
    () => replayer.play(),
    () => replayer.advance(9000),
    () => replayer.seek(4),
    () => replayer.seek(-1),
  ]) {
    act();
    seen.push(`${replayer.state} ${replayer.position}`);
  }
  assert.deepEqual(seen, [
    "ready 0",
    "playing 1",
    "playing 3",
    "paused 3",
    "paused 3",
    "playing 4",
    "finished 5",
    "paused 4",
    "ready 0",
  ]);
});

test("a jump gives the same state as stepping there", () => {
  const timeline = new Timeline(
    0,
    Array.from({ length: 1000 }, (_, index) => index + 1),
    (sum, step) => sum + step,
  );
  const below = seeded(1);
  for (const position of [1000, 0, 128, 127, ...Array.from({ length: 50 }, () => below(1001))]) {
    assert.equal(timeline.at(position), (position * (position + 1)) / 2);
  }
});

test("a backtrack restores digits and candidates, and an elimination lasts", () => {
  const start = solveStart(parseGrid(PUZZLE));
  const tried = afterStep(start, { technique: "trial", placements: [{ row: 1, col: 1, digit: 9 }] });
  assert.deepEqual(
    [start, tried].map((state) => digitsOf(candidatesAt(CLASSIC, state, 3))),
    [[1, 9], [1]],
  );
  assert.deepEqual(afterStep(tried, { technique: "backtrack", clears: [{ row: 1, col: 1 }] }), start);
  const narrowed = afterStep(start, { technique: "pointing", eliminations: [{ row: 1, col: 4, digit: 1 }] });
  assert.deepEqual(digitsOf(candidatesAt(CLASSIC, narrowed, 3)), [9]);
});
