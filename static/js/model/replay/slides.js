// The order of a presentation: each step is asked for first, and revealed on the next press.

/** @typedef {"question" | "prompt" | "answer"} Stage The second asks again, with more shown. */
/** @typedef {{position: number, stage: Stage}} Slide A question is about the step after its position. */
/**
 * @typedef {object} Deck
 * @property {number} length
 * @property {(position: number) => boolean} isStop Other steps are passed over.
 * @property {(position: number) => boolean} needsPrompt Whether that step cannot be found from the bare board.
 */

/** @param {Slide} slide @param {Deck} deck @returns {Slide} */
export function nextSlide({ position, stage }, { length, isStop, needsPrompt }) {
  if (position === length) return { position, stage: "answer" };
  if (stage === "answer") return { position, stage: "question" };
  let next = position + 1;
  while (next < length && !isStop(next)) next += 1;
  if (stage === "question" && needsPrompt(next)) return { position, stage: "prompt" };
  return { position: next, stage: "answer" };
}

/** @param {Slide} slide @param {Deck} deck @returns {Slide} */
export function previousSlide({ position, stage }, { isStop }) {
  if (stage === "prompt" || position === 0) return { position, stage: "question" };
  if (stage === "question") return { position, stage: "answer" };
  let previous = position - 1;
  while (previous > 0 && !isStop(previous)) previous -= 1;
  return { position: previous, stage: "question" };
}
