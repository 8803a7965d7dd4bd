// All that one cell holds, packed into one number, so that a change to it is one XOR.

/** @typedef {"digit" | "center" | "corner" | "color"} Field */

const LAYOUT = { digit: [0, 0xf], center: [4, 0x1ff], corner: [13, 0x1ff], color: [22, 0xf] };

/** @param {number} square @param {Field} field */
export const read = (square, field) => (square >> LAYOUT[field][0]) & LAYOUT[field][1];

/** @param {number} square @param {Field} field @param {number} value */
export const write = (square, field, value) => square ^ ((read(square, field) ^ value) << LAYOUT[field][0]);

/** A set of digits is a mask with one bit for each. @param {number} digit */
export const bit = (digit) => 1 << (digit - 1);

/** @param {number} mask */
export const digitsOf = (mask) => [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => mask & bit(digit));

/** @param {number[]} digits */
export const maskOf = (digits) => digits.reduce((mask, digit) => mask | bit(digit), 0);

/** Takes a digit out of both styles of marks. @param {number} square @param {number} digit */
export const unmark = (square, digit) => square & ~write(write(0, "center", bit(digit)), "corner", bit(digit));

/**
 * Joins two sets of changes to `base`. Marks join one by one; where both changed the digit or the color, `preferred` wins.
 * @param {number} base @param {number} preferred @param {number} other
 */
export function join(base, preferred, other) {
  let joined = base ^ ((base ^ preferred) | (base ^ other));
  for (const field of /** @type {const} */ (["digit", "color"])) {
    const source = read(preferred, field) === read(base, field) ? other : preferred;
    joined = write(joined, field, read(source, field));
  }
  return joined;
}

/** Whether two changes to `base` wrote different digits. @param {number} base @param {number} one @param {number} other */
export const disagree = (base, one, other) =>
  new Set([base, one, other].map((square) => read(square, "digit"))).size === 3;
