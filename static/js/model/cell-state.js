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
export const digitsOf = (mask) => (mask === 0 ? [] : [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => mask & bit(digit)));

/** @param {number[]} digits */
export const maskOf = (digits) => digits.reduce((mask, digit) => mask | bit(digit), 0);

/** Takes a digit out of both styles of marks. @param {number} state @param {number} digit */
export function withoutMark(state, digit) {
  const markBits = withField(0, "center", bit(digit)) | withField(0, "corner", bit(digit));
  return state & ~markBits;
}

/** The bits in which two states differ. A digit or color that differs at all differs whole. @param {number} one @param {number} other */
export function differingBits(one, other) {
  let bits = one ^ other;
  for (const field of /** @type {const} */ (["digit", "color"])) {
    if (readField(bits, field) !== 0) bits = withField(bits, field, FIELDS[field].mask);
  }
  return bits;
}
