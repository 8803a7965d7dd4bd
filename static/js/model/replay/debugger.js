// Where a debugger's buttons lead in a list of lines, and which lines a presenter stops at.

/** @typedef {{name: string, call?: import("./calls.js").Call}} RunLine A line outside the search has no call. */

/** The lines that change the board or end a search's branch. */
const MOVES = /^(place|single|dead|fail|undo|full|pattern|shuffle-\d|remove|restore|ease)$/;

/** @param {RunLine | undefined} line */
const depthOf = (line) => line?.call?.depth ?? 0;

/** The first later position whose line passes the test. @template T @param {T[]} lines @param {number} position @param {(line: T) => unknown} test */
export function nextPosition(lines, position, test) {
  for (let index = position; index < lines.length; index += 1) if (test(lines[index])) return index + 1;
  return undefined;
}

/** Each gives undefined where its button has nothing to do. @param {RunLine[]} lines @returns {Record<string, (position: number) => number | undefined>} */
export function debuggerJumps(lines) {
  /** A call that does not return within the lines runs to their end. @param {number} position @param {number} depth */
  const nextWithin = (position, depth) =>
    position < lines.length
      ? (nextPosition(lines, position, (line) => depthOf(line) <= depth) ?? lines.length)
      : undefined;
  const depthAt = (/** @type {number} */ position) => depthOf(lines[position - 1]);
  return {
    over: (position) => nextWithin(position, Math.max(1, depthAt(position))),
    out: (position) => (depthAt(position) > 0 ? nextWithin(position, depthAt(position) - 1) : undefined),
    backtrack: (position) => nextPosition(lines, position, ({ name }) => name === "undo"),
  };
}

/** @param {RunLine} line */
export const isMove = ({ name }) => MOVES.test(name);

/** A call that fails without trying a digit. @param {RunLine} line */
export const isDeadEnd = ({ name, call }) => (name === "dead" || name === "fail") && call?.children.length === 0;
