// The shapes that may stand for the digits of a small grid, in the order of the worksheets'.

import { t } from "../text.js";

/** What a digit is called aloud. @param {number} digit @param {boolean} usesShapes */
export const signName = (digit, usesShapes) => (usesShapes ? t("cell-shape", { digit }) : String(digit));
