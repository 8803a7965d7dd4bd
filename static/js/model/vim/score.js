// The server scores a personal best by the same rules. Both are tested on tests/fixtures/vim-scores.json.

/**
 * The length of the plain way to type a solution: `w`, `i`, the digit and Esc for each blank in order.
 * The last digit wins before its Esc, and a blank first cell needs no `w`.
 * @param {number[]} givens
 */
export function par(givens) {
  const blanks = givens.filter((digit) => !digit).length;
  return Math.max(0, 4 * blanks - 1 - (givens[0] ? 0 : 1));
}

/** @param {number} seconds @param {number} keystrokes @param {number} par */
export const score = (seconds, keystrokes, par) =>
  Math.max(0, 100_000 - 10 * seconds - 50 * Math.max(0, keystrokes - par));
