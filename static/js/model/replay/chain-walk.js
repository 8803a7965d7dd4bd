// A chain, one link at a time.

import { cellName, cellOf } from "../steps.js";

/** @typedef {import("../steps.js").Step} Step */
/** @typedef {import("../steps.js").Mark} Mark */

/** @param {Mark[]} marks @param {"conjunction" | "disjunction"} type */
const cellsText = (marks, type) => new Intl.ListFormat("en", { type }).format(marks.map(cellOf).map(cellName));
/** @param {Mark[]} marks */
const isText = (marks) => `${cellsText(marks, "disjunction")} is ${marks[0].digit}`;
/** @param {Mark[]} marks */
const isNotText = (marks) =>
  `${cellsText(marks, "conjunction")} ${marks.length > 1 ? "are" : "is"} not ${marks[0].digit}`;

/** The step with only its first links, and without its result. @param {Step} step @param {number} count @returns {Step} */
export function firstLinksOf({ technique, links = [], marks = [] }, count) {
  const shown = links.slice(0, count);
  const { from, to, strong } = links[count - 1];
  const ends = shown.flatMap((link) => [...link.from, ...link.to]);
  const isEnd = (/** @type {Mark} */ mark) =>
    ends.some((end) => cellOf(end) === cellOf(mark) && end.digit === mark.digit);
  const cells = [...from, ...to].map(({ row, col }) => ({ row, col, role: "pattern" }));

  // In a forcing net, several strong links may be needed together.
  const joining = links.filter((link) => link.strong && isText(link.to) === isText(to));
  const causes = technique.startsWith("forcing") ? joining.map((link) => link.from) : [from];
  const text = strong
    ? `Link ${count} of ${links.length} is strong: if ${causes.map(isNotText).join(" and ")}, then ${isText(to)}.`
    : `Link ${count} of ${links.length} is weak: if ${isText(from)}, then ${isNotText(to)}.`;
  return { technique, text, links: shown, marks: marks.filter(isEnd), cells, eliminations: [] };
}
