// How the generator's events appear in the log, in the counters and on the board.

import { CELLS } from "../../model/rules.js";
import { cellOf } from "../../model/steps.js";
import { find, make } from "../../platform/dom.js";
import { addClass, plainStyles } from "../cell-styles.js";

/** @typedef {import("../../model/replay/timeline.js").GeneratorEvent} GeneratorEvent */

/** @type {Record<string, string>} */
const NAMES = {
  "pattern-start": "Pattern",
  shuffle: "Shuffle",
  place: "Place",
  backtrack: "Backtrack",
  remove: "Remove",
  restore: "Restore",
};

/** @param {GeneratorEvent} event @returns {import("./log.js").Entry} */
export function generatorEntry({ action, text }) {
  const kind = action === "pattern" ? "pattern-start" : action;
  return { kind, name: NAMES[kind], text };
}

/** Adds a counter for each kind of entry that occurs. @param {import("./log.js").Entry[]} entries */
export function addCounters(entries) {
  for (const [kind, name] of Object.entries(NAMES)) {
    if (!entries.some((entry) => entry.kind === kind)) continue;
    const count = make("b");
    count.dataset.count = kind;
    find("[data-chips]").append(make("li", { className: `chip kind ${kind}` }, `${name} `, count));
  }
}

/**
 * @param {import("../../model/replay/timeline.js").Timeline<number[], GeneratorEvent>} timeline
 * @param {number} position
 */
export function generatorStyles(timeline, position) {
  const digits = timeline.at(position);
  const event = timeline.steps[position - 1];
  const styles = plainStyles(digits, event?.phase === "dig" ? digits : []);
  if (event?.grid) {
    const before = timeline.at(position - 1);
    const moved = CELLS.filter((cell) => digits[cell] !== before[cell]);
    addClass(styles, moved, "kind shuffle moved");
  } else if (event && position < timeline.steps.length) {
    const cell = cellOf(event);
    styles[cell].digit = event.digit;
    addClass(styles, [cell], `placed ${event.action} ${digits[cell] ? "" : "undone"}`, NAMES[event.action]);
  }
  return styles;
}
