// The generator's insides: the lit lines of its pseudocode, and its call stack.

import { findAll, setText } from "../dom.js";

/** @typedef {import("../../model/replay/timeline.js").GeneratorEvent} GeneratorEvent */

const DEEPEST = 81;
const HISTORY_WIDTH = 84;

/** Taking a digit back leaves its call on the stack. @param {GeneratorEvent} event */
const depthAt = (event) => event.depth ?? 0;

/** @param {GeneratorEvent[]} trace @param {number} position */
export function showMachine(trace, position) {
  const event = trace[position - 1];
  const lit = event ? linesOf(event, position) : [];
  for (const line of findAll("[data-line]")) line.ariaCurrent = lit.includes(line.dataset.line ?? "") ? "step" : null;

  const [history, frames, caption] = findAll("[data-depth-history], [data-frames], [data-depth]");
  if (!history) return;
  const fillLength = trace.findLastIndex(({ phase }) => phase === "fill") + 1;
  const across = (/** @type {number} */ steps) => ((steps * HISTORY_WIDTH) / fillLength).toFixed(2);
  const past = trace.slice(0, Math.min(position, fillLength));
  history.setAttribute(
    "d",
    `M0 ${DEEPEST}${past.map((step, index) => `V${DEEPEST - depthAt(step)}H${across(index + 1)}`).join("")}V${DEEPEST}`,
  );

  const depth = event ? depthAt(event) : 0;
  frames.setAttribute("d", Array.from({ length: depth }, (_, frame) => `M88 ${DEEPEST - frame - 0.5}h12`).join(""));
  frames.classList.toggle("is-falling", event?.action === "backtrack");
  setText(caption, String(depth));
}

/** @param {GeneratorEvent} event @param {number} position */
function linesOf({ action, depth }, position) {
  if (action === "shuffle") return [`shuffle-${position - 1}`];
  return [depth === DEEPEST ? "full" : action];
}
