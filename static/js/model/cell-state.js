// A cell's state is its digit, marks and color packed into one number, so that any change to it is one XOR.

/** @typedef {"digit" | "center" | "corner" | "color"} Field */

const FIELDS = {
  digit: { shift: 0, mask: 0xf },
  center: { shift: 4, mask: 0x1ff },
  corner: { shift: 13, mask: 0x1ff },
  color: { shift: 22, mask: 0xf },
};

/** @param {number} state @param {Field} field */
export function readField(state, field) {
  const { shift, mask } = FIELDS[field];
  return (state >> shift) & mask;
}

/** @param {number} state @param {Field} field @param {number} value */
export function withField(state, field, value) {
  const changedBits = readField(state, field) ^ value;
  return state ^ (changedBits << FIELDS[field].shift);
}

/** A set of digits is a mask with one bit for each. @param {number} digit */
export const bit = (digit) => 1 << (digit - 1);

/** @param {number} mask */
export const digitsOf = (mask) => [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => mask & bit(digit));

/** @param {number[]} digits */
export const maskOf = (digits) => digits.reduce((mask, digit) => mask | bit(digit), 0);

/** Takes a digit out of both styles of marks. @param {number} state @param {number} digit */
export function withoutMark(state, digit) {
  const markBits = withField(0, "center", bit(digit)) | withField(0, "corner", bit(digit));
  return state & ~markBits;
}

/**
 * Merges two sets of changes to `base`. Marks merge one by one; where both changed the digit or the color, `preferred` wins.
 * @param {number} base @param {number} preferred @param {number} other
 */
export function mergeCellStates(base, preferred, other) {
  let merged = base ^ ((base ^ preferred) | (base ^ other));
  for (const field of /** @type {const} */ (["digit", "color"])) {
    const source = readField(preferred, field) === readField(base, field) ? other : preferred;
    merged = withField(merged, field, readField(source, field));
  }
  return merged;
}

/** Whether two changes to `base` wrote different digits. @param {number} base @param {number} one @param {number} other */
export const digitsConflict = (base, one, other) =>
  new Set([base, one, other].map((state) => readField(state, "digit"))).size === 3;
