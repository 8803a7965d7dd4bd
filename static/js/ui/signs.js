// A digit as it is drawn: itself, or its shape.

import { makeSvg } from "../platform/dom.js";

const SHAPES = [
  "M12 3a9 9 0 1 0 .01 0z",
  "M12 3.5 22 20.5H2z",
  "M4 4h16v16H4z",
  "m12 2 3 6.8 7.3.7-5.5 4.9 1.6 7.2L12 17.8l-6.4 3.8 1.6-7.2L1.7 9.5 9 8.8z",
  "M12 21C6 16 2.5 12.7 2.5 8.7A4.9 4.9 0 0 1 12 6.6a4.9 4.9 0 0 1 9.5 2.1c0 4-3.5 7.3-9.5 12.3z",
  "M12 2l8.5 10L12 22 3.5 12z",
];

/** @param {number} digit @param {boolean} usesShapes @returns {Node | string} */
export function sign(digit, usesShapes) {
  if (!usesShapes) return String(digit);
  const attributes = { class: `shape shape-${digit}`, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return makeSvg("svg", attributes, makeSvg("path", { d: SHAPES[digit - 1] }));
}
