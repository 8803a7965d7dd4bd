// The one rule for merging two copies of a game, whether they come from tabs, restored pages or linked devices.
//
// Whatever either copy added is kept, unless the other has seen it and removed it. Two digits in one cell are both
// kept until the player chooses. The one exception is a copy whose attempt is over: it adds nothing to the next attempt.

import { attemptsIn, lastActivityIn, winIn } from "./facts.js";

/** @typedef {import("./fact-set.js").FactSet} FactSet */

/** @param {FactSet} one @param {FactSet} other */
export function merge(one, other) {
  if (isOver(one, other)) return one.emptied().merged(other);
  if (isOver(other, one)) return one.merged(other.emptied());
  return one.merged(other);
}

/** Whether `other` is at a later attempt than `copy`. A win has its own record, so nothing is lost. @param {FactSet} copy @param {FactSet} other */
function isOver(copy, other) {
  const attempts = attemptsIn(copy);
  const wasPlayedAgain = attempts.length > 0 && attempts.every((attempt) => other.hasRemoved(attempt));
  if (wasPlayedAgain) return true;

  // A device that never saw the win may have been played on since.
  const win = winIn(copy);
  const otherAttempts = attemptsIn(other);
  if (!win || winIn(other) || otherAttempts.length === 0) return false;
  return otherAttempts.every((attempt) => !copy.hasSeen(attempt)) && lastActivityIn(other) > win.at;
}
