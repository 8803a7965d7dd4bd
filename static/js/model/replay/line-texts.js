// What each line of a search does, in words.

import { cellName } from "../steps.js";
import { deadEndText } from "./outline.js";

/** @typedef {import("./calls.js").Line} Line */
/** @typedef {import("./replayer.js").Entry} Entry */
/** @typedef {"plain" | "fewest" | "classic" | "fill" | "fill-tightest"} Algorithm The last two are the generator's. */

/** @type {Record<string, string>} */
const SINGLES = { "naked-single": "Naked Single", "hidden-single": "Hidden Single" };

const LIST = new Intl.ListFormat("en");
/** @param {number[]} digits */
const listed = (digits) => LIST.format(digits.map(String));

/** @param {string} name @param {string} text @returns {Entry} */
const entry = (name, text, kind = "line") => ({ kind, name, text });

/** @param {Line} line @param {number} position @param {Algorithm} algorithm @returns {Entry} */
export function lineEntry(line, position, algorithm) {
  const { name, call, child, single } = line;
  if (single) return singleEntry(name, single);
  if (child) return digitEntry(name, child, call.digitsAt(position).tried, call);
  const cell = cellName(call.cell);
  const isFull = call.cell < 0;
  switch (name) {
    case "enter":
      return entry("A new call", `Call ${call.depth} goes on the stack. It will have its own cell and its own loop.`);
    case "scan":
      return entry("Look for a single", call.deadEnd ? "At a dead end, singles are of no use." : "There is none.");
    case "check-dead":
      return entry(
        "A dead end?",
        call.deadEnd ? `Yes: ${deadEndText(call.deadEnd)}.` : "No: everything still has a place.",
      );
    case "pick":
      return entry("Pick a cell", isFull ? "No blank is left to pick." : pickText(cell, algorithm));
    case "check-full":
      return entry("Is the grid full?", isFull ? "Yes. This is the base case of success." : `No: ${cell} is blank.`);
    case "full":
      return entry("Return true", `The grid is full, so call ${call.depth} returns true.`, "success");
    case "loop":
      return entry("Next digit", call.options.length ? `None is left for ${cell}.` : `No digit fits in ${cell}.`);
    default:
      return entry("Return false", failureText(call), "dead-end");
  }
}

/** @param {string} cell @param {Algorithm} algorithm */
function pickText(cell, algorithm) {
  if (algorithm === "plain" || algorithm === "fill") return `The first blank by rows is ${cell}.`;
  return `No blank has fewer choices than ${cell}.`;
}

/** @param {import("./calls.js").Call} call */
function failureText({ deadEnd, cell, options, depth }) {
  if (deadEnd) return `Dead end: ${deadEndText(deadEnd)}. Call ${depth} returns false.`;
  if (options.length === 0) return `Dead end: no digit fits in ${cellName(cell)}. Call ${depth} returns false.`;
  return `Every digit that fits in ${cellName(cell)} has failed, so call ${depth} returns false.`;
}

/** @param {string} name @param {import("./calls.js").Single} single */
function singleEntry(name, { kind, cell, digit }) {
  if (name === "scan") return entry("Look for a single", `There is one in ${cellName(cell)}.`);
  if (kind === "naked-single")
    return entry(SINGLES[kind], `Only ${digit} fits in ${cellName(cell)}, so place it.`, kind);
  return entry(
    SINGLES[kind],
    `A group that needs a ${digit} has no place for it but ${cellName(cell)}, so place it.`,
    kind,
  );
}

/**
 * A line about the digit that leads to `child`.
 * @param {string} name @param {import("./calls.js").Call} child @param {number[]} tried @param {import("./calls.js").Call} call
 */
function digitEntry(name, { digit, singles }, tried, { cell: index, options, depth }) {
  const cell = cellName(index);
  switch (name) {
    case "loop":
      if (tried.length > 0) return entry("Next digit", `The loop goes on where it left off in ${cell}, with ${digit}.`);
      if (options.length === 1) return entry("Next digit", `Only ${digit} fits in ${cell}.`);
      return entry(
        "Next digit",
        `The digits that fit in ${cell} are ${listed(options)}. The loop starts with ${digit}.`,
      );
    case "place":
      if (tried.length > 0)
        return entry("Place", `In ${cell}, ${listed(tried)} did not work. Place ${digit}.`, "place");
      return entry("Place", `Place ${digit} in ${cell}. It clashes with nothing so far.`, "place");
    case "call":
      return entry("Recurse", `Call ${depth} waits here, and leaves the other blanks to a new call.`);
    case "succeed":
      return entry("Return true", `The ${digit} in ${cell} has worked, so call ${depth} returns true too.`, "success");
    default:
      if (singles.length === 0)
        return entry("Backtrack", `Call ${depth} takes the ${digit} back out of ${cell}.`, "backtrack");
      return entry(
        "Backtrack",
        `Call ${depth} takes back the ${digit} in ${cell}, and every single since.`,
        "backtrack",
      );
  }
}
