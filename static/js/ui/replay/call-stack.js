// Shows how the generator works: the current lines of its pseudocode, and a chart of its call stack.
// `maxDepth` is one call for each cell. It is also the height of the chart.

import { findAll, setAria, setText } from "../../platform/dom.js";

/** @typedef {import("../../model/replay/timeline.js").GeneratorEvent} GeneratorEvent */

const HISTORY_WIDTH = 84;

/** @param {GeneratorEvent[]} trace @param {number} position @param {number} maxDepth */
export function highlightPseudocode(trace, position, maxDepth) {
  const event = trace[position - 1];
  const current = event ? lineOf(event, position, maxDepth) : null;
  for (const line of findAll("[data-line]")) setAria(line, "current", line.dataset.line === current ? "step" : null);
}

/** @param {GeneratorEvent} event @param {number} position @param {number} maxDepth */
function lineOf({ action, depth, eases }, position, maxDepth) {
  if (action === "shuffle") return `shuffle-${position - 1}`;
  if (eases) return "ease";
  return depth === maxDepth ? "full" : action;
}

/** Does nothing on a page without the chart. @param {GeneratorEvent[]} trace @param {number} position @param {number} maxDepth */
export function drawCallStack(trace, position, maxDepth) {
  const [history, frames, caption] = findAll("[data-depth-history], [data-frames], [data-depth]");
  if (!history) return;
  const event = trace[position - 1];
  const depth = event?.depth ?? 0;
  const frameLines = Array.from({ length: depth }, (_, frame) => `M88 ${maxDepth - frame - 0.5}h12`);
  history.setAttribute("d", historyPath(trace, position, maxDepth));
  frames.setAttribute("d", frameLines.join(""));
  frames.classList.toggle("is-falling", event?.action === "backtrack");
  setText(caption, String(depth));
}

/** An SVG path of the depth at each step so far. @param {GeneratorEvent[]} trace @param {number} position @param {number} maxDepth */
function historyPath(trace, position, maxDepth) {
  const fillLength = trace.findLastIndex(({ phase }) => phase === "fill") + 1;
  const segments = trace.slice(0, Math.min(position, fillLength)).map((event, index) => {
    const x = ((index + 1) * HISTORY_WIDTH) / fillLength;
    return `V${maxDepth - (event.depth ?? 0)}H${x.toFixed(2)}`;
  });
  return `M0 ${maxDepth}${segments.join("")}V${maxDepth}`;
}
