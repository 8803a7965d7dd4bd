// What each line of a search does, in words.

import { and, sentences, t } from "../../text.js";
import { cellName, unitName } from "../steps.js";
import { deadEndText } from "./outline.js";

/** @typedef {import("./calls.js").Line} Line */
/** @typedef {import("./replayer.js").Entry} Entry */
/** @typedef {"plain" | "fewest" | "classic" | "fill" | "fill-tightest"} Algorithm The last two are the generator's. */

/** @param {string} name @param {string} text @returns {Entry} */
const entry = (name, text, kind = "line") => ({ kind, name, text });

/** @param {Line} line @param {number} position @param {Algorithm} algorithm @returns {Entry} */
export function lineEntry(line, position, algorithm) {
  const { name, call, child, single } = line;
  if (single) return singleEntry(name === "scan", single);
  if (child) return digitEntry(name, child, call.digitsAt(position).tried, call);
  const cell = cellName(call.cell);
  const isFull = call.cell < 0;
  switch (name) {
    case "enter":
      return entry(t("debugger-enter-name"), t("debugger-enter", { depth: call.depth }));
    case "scan":
      return entry(t("debugger-scan-name"), call.deadEnd ? t("debugger-scan-useless") : t("debugger-scan-none"));
    case "check-dead":
      return entry(t("debugger-dead-name"), call.deadEnd ? foundText(call.deadEnd) : t("debugger-dead-no"));
    case "pick":
      return entry(t("debugger-pick-name"), isFull ? t("debugger-pick-none") : pickText(cell, algorithm));
    case "check-full":
      return entry(t("debugger-full-name"), isFull ? t("debugger-full-yes") : t("debugger-full-no", { cell }));
    case "full":
      return entry(t("debugger-true-name"), t("debugger-true-full", { depth: call.depth }), "success");
    case "loop":
      if (call.options.length === 0) return entry(t("debugger-loop-name"), t("debugger-loop-empty", { cell }));
      return entry(t("debugger-loop-name"), t("debugger-loop-over", { cell }));
    default:
      return entry(t("debugger-false-name"), failureText(call), "dead-end");
  }
}

/** @param {string} cell @param {Algorithm} algorithm */
function pickText(cell, algorithm) {
  if (algorithm === "plain" || algorithm === "fill") return t("debugger-pick-first", { cell });
  return t("debugger-pick-fewest", { cell });
}

/** @param {import("./outline.js").Move} deadEnd */
const foundText = ({ cell, digit, unit }) =>
  unit
    ? t("debugger-yes-no-place", { unit: unitName(unit), digit })
    : t("debugger-yes-no-digit", { cell: cellName(cell) });

/** @param {import("./calls.js").Call} call */
function failureText({ deadEnd, cell, options, depth }) {
  if (deadEnd) return sentences([deadEndText(deadEnd), t("debugger-fails", { depth })]);
  if (options.length === 0) return t("debugger-false-empty", { cell: cellName(cell), depth });
  return t("debugger-false-all", { cell: cellName(cell), depth });
}

/** @param {boolean} isScan @param {import("./calls.js").Single} single */
function singleEntry(isScan, { kind, cell, digit }) {
  if (isScan) return entry(t("debugger-scan-name"), t("debugger-scan-found", { cell: cellName(cell) }));
  const name = kind === "naked-single" ? t("technique-naked-single") : t("technique-hidden-single");
  return entry(name, t("debugger-single", { kind, digit, cell: cellName(cell) }), kind);
}

/**
 * A line about the digit that leads to `child`.
 * @param {string} name @param {import("./calls.js").Call} child @param {number[]} tried @param {import("./calls.js").Call} call
 */
function digitEntry(name, { digit, singles }, tried, { cell: index, options, depth }) {
  const cell = cellName(index);
  switch (name) {
    case "loop":
      if (tried.length > 0) return entry(t("debugger-loop-name"), t("debugger-loop-on", { cell, digit }));
      if (options.length === 1) return entry(t("debugger-loop-name"), t("debugger-loop-one", { digit, cell }));
      return entry(t("debugger-loop-name"), t("debugger-loop-start", { cell, digits: and(options), digit }));
    case "place":
      if (tried.length > 0)
        return entry(t("debugger-place-name"), t("debugger-place-again", { cell, tried: and(tried), digit }), "place");
      return entry(t("debugger-place-name"), t("debugger-place", { digit, cell }), "place");
    case "call":
      return entry(t("debugger-call-name"), t("debugger-call", { depth }));
    case "succeed":
      return entry(t("debugger-true-name"), t("debugger-true-too", { digit, cell, depth }), "success");
    default:
      if (singles.length === 0)
        return entry(t("technique-backtrack"), t("debugger-undo", { depth, digit, cell }), "backtrack");
      return entry(t("technique-backtrack"), t("debugger-undo-singles", { depth, digit, cell }), "backtrack");
  }
}
