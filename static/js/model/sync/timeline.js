// When on the game's clock each digit was placed and each hint taken. The server looks back over a win by this.
//
// The fact is `s`, the clock's milliseconds, a comma, and then a cell's slot or a hint's fact.

import { DIGIT, HINT, kindOf, slotOf } from "./facts.js";
import { digitsOf } from "../cell-state.js";

/** @typedef {{placed: [number, number][], hints: number[], guessed: number[]}} Timeline */

const TIME = "s";
const [CELL_PREFIX, STEP_HINT_PREFIX] = [`${DIGIT}:`, `${HINT}step`];

/** @param {string} fact */
const subjectOf = (fact) => fact.slice(fact.indexOf(",") + 1);

/** The facts that date these new ones. @param {string[]} added @param {number} ms */
export const timesOf = (added, ms) =>
  added
    .filter((fact) => kindOf(fact) === DIGIT || fact.startsWith(STEP_HINT_PREFIX))
    .map((fact) => `${TIME}${ms},${slotOf(fact)}`);

/** Whether it dates something in one of these slots. @param {string} fact @param {Set<string>} slots */
export const isTimeIn = (fact, slots) => kindOf(fact) === TIME && slots.has(subjectOf(fact));

/** @param {Set<string>} facts @param {number[]} tried Each cell's set of digits. @returns {Timeline} */
export function timelineOf(facts, tried) {
  // Two tabs may both have dated a digit. The earlier time counts, so it is written last.
  const dated = [...facts]
    .filter((fact) => kindOf(fact) === TIME)
    .map((fact) => ({ fact, ms: parseInt(fact.slice(1)) }));
  const times = [
    ...new Map(dated.sort((one, other) => other.ms - one.ms).map(({ fact, ms }) => [subjectOf(fact), ms])),
  ];
  const withPrefix = (/** @type {string} */ prefix) => times.filter(([subject]) => subject.startsWith(prefix));
  return {
    placed: withPrefix(CELL_PREFIX).map(([slot, ms]) => [Number(slot.slice(CELL_PREFIX.length)), ms]),
    hints: withPrefix(STEP_HINT_PREFIX).map(([, ms]) => ms),
    guessed: tried.flatMap((digits, cell) => (digitsOf(digits).length > 1 ? [cell] : [])),
  };
}
