// The order of a presentation: each step is asked for first, and revealed on the next press.

/** @typedef {"question" | "candidates" | "answer"} Stage The second asks again, with the candidates shown. */
/** @typedef {{position: number, stage: Stage}} Slide A question is about the step after its position. */
/**
 * @typedef {object} Deck
 * @property {number} length
 * @property {(position: number) => boolean} isStop Other steps are passed over.
 * @property {(position: number) => boolean} needsCandidates Whether that step cannot be found without them.
 */

/** @param {Slide} slide @param {Deck} deck @returns {Slide} */
export function nextSlide({ position, stage }, { length, isStop, needsCandidates }) {
  if (position === length) return { position, stage: "answer" };
  if (stage === "answer") return { position, stage: "question" };
  let next = position + 1;
  while (next < length && !isStop(next)) next += 1;
  if (stage === "question" && needsCandidates(next)) return { position, stage: "candidates" };
  return { position: next, stage: "answer" };
}

/** @param {Slide} slide @param {Deck} deck @returns {Slide} */
export function previousSlide({ position, stage }, { isStop }) {
  if (stage === "candidates" || position === 0) return { position, stage: "question" };
  if (stage === "question") return { position, stage: "answer" };
  let previous = position - 1;
  while (previous > 0 && !isStop(previous)) previous -= 1;
  return { position: previous, stage: "question" };
}
