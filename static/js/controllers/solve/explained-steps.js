// The steps of a long solve. All are known in outline, and their explanations are fetched as they come into view.

import { post } from "../../platform/api.js";

/** @typedef {import("../../model/steps.js").Step} Step */

const RETRY_MS = 5000;
/** The next part is asked for this many steps before it is needed. */
const LOOK_AHEAD = 40;

/**
 * Replaces the steps in place. Returns the function to call with each step that is shown.
 * @param {string} puzzle @param {Step[]} steps @param {Step[]} firstPart Each later part is as long. @param {() => void} onArrival
 */
export function explainOnDemand(puzzle, steps, firstPart, onArrival) {
  const limit = firstPart.length;
  const loadedStarts = new Set([0]);
  let isWaiting = false;
  steps.splice(0, limit, ...firstPart);

  /** @param {number} skip */
  async function load(skip) {
    isWaiting = true;
    try {
      const reply = await post("/api/solve", { puzzle, skip, limit });
      steps.splice(skip, reply.steps.length, ...reply.steps);
      loadedStarts.add(skip);
    } catch {
      // Meanwhile the outline's short texts stand in.
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    isWaiting = false;
    onArrival();
  }

  return (/** @type {number} */ position) => {
    const indexes = [position - 1, position + LOOK_AHEAD].filter((index) => index >= 0 && index < steps.length);
    const missing = indexes.map((index) => index - (index % limit)).find((start) => !loadedStarts.has(start));
    if (missing !== undefined && !isWaiting) void load(missing);
  };
}
