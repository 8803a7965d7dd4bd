// The shapes that may stand for the digits of a small grid, in the order of the worksheets'.

const NAMES = ["circle", "triangle", "square", "star", "heart", "diamond"];

/** What a digit is called aloud. @param {number} digit @param {boolean} usesShapes */
export const signName = (digit, usesShapes) => (usesShapes ? NAMES[digit - 1] : String(digit));
