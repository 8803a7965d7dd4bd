import { Game } from "../../static/js/model/game.js";
import { Timer } from "../../static/js/model/timer.js";
import "./english.js";

// Made by `sudoku-saga generate`. Cells 0, 3, 6 and 7 are blank.
export const PUZZLE = ".28.36..57..4..1835....7....9....5..65.....38..7....2....7....6876..3..22..61.85.";
export const SOLUTION = "428136795769425183531897264394268571652971438187354629915782346876543912243619857";
export const BLANKS = [...PUZZLE].flatMap((char, cell) => (char === "." ? [cell] : []));

export const right = (cell) => Number(SOLUTION[cell]);

/** A timer, and a function that lets whole seconds pass for it. */
export function fakeTimer() {
  let now = 0;
  const timer = new Timer(() => now);
  const wait = (seconds) => Array.from({ length: seconds }, () => ((now += 1000), timer.ms));
  return { timer, wait, sleep: (ms) => (now += ms) };
}

export const newGame = () => new Game(PUZZLE, fakeTimer().timer);

/** A seeded stream of whole numbers below a bound. */
export function seeded(seed) {
  return (bound) => ((seed = (Math.imul(seed, 1103515245) + 12345) >>> 0), Math.floor((seed / 2 ** 32) * bound));
}
