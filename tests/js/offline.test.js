import assert from "node:assert/strict";
import { test } from "node:test";
import { boardAt } from "../../static/js/model/kept-boards.js";
import { OfflineMenu } from "../../static/js/model/offline-menu.js";
import { timelineOf } from "../../static/js/model/sync/timeline.js";

const board = (puzzle, purpose, grade, more) => ({ puzzle, purpose, grade, path: `/play?puzzle=${puzzle}`, ...more });
const BOARDS = [
  board("1.", "daily", "easy", { date: "2027-01-01", path: "/daily/2027-01-01/easy?ahead=true" }),
  board("2.", "daily", "easy", { date: "2027-01-02", path: "/daily/2027-01-02/easy?ahead=true" }),
  board("3.", "new", "easy"),
  board("4.", "new", "easy"),
  board("5.", "new", "master"),
];
const url = (path) => new URL(path, "http://localhost");

test("a kept board is found by its own address or by its grid", () => {
  const found = ["/daily/2027-01-02/easy", "/play?puzzle=10&title=Mine", "/play", "/solve?puzzle=30"];
  assert.deepEqual(
    found.map((path) => boardAt(BOARDS, url(path))?.puzzle),
    ["2.", "1.", undefined, undefined],
  );
});

test("the offline menu follows the device's day and what was played on it", () => {
  const menu = new OfflineMenu(BOARDS, "2027-01-02", (puzzle) => ({ "1.": "begun", "3.": "won" })[puzzle] ?? null);
  assert.deepEqual(
    menu.sections.map(({ choices }) => choices.map(({ path }) => path)),
    [[BOARDS[0].path], [BOARDS[1].path], [BOARDS[3].path, BOARDS[4].path]],
  );
  const standIns = ["/play/next", "/play/new?grade=medium", "/play/new?size=4&grade=easy"];
  assert.deepEqual(
    standIns.map((path) => menu.standInFor(url(path))),
    [BOARDS[0].path, BOARDS[3].path, undefined],
  );
});

test("of two tabs' times for one digit or hint, the earlier counts", () => {
  const facts = new Set(["s900,d:4", "s700,d:4", "s50,hstep4", "s60,hstep4", "d40", "hstep4"]);
  assert.deepEqual(timelineOf(facts, [0b11, 0b100]), { placed: [[4, 700]], hints: [50], guessed: [0] });
});
