// A chain, one link at a time.

import { and, or, t } from "../../text.js";
import { cellName, cellOf } from "../steps.js";

/** @typedef {import("../steps.js").Step} Step */
/** @typedef {import("../steps.js").Mark} Mark */

/** @param {Mark[]} marks */
const namesOf = (marks) => marks.map(cellOf).map(cellName);
/** @param {Mark[]} marks */
const isText = (marks) => t("walk-is", { cells: or(namesOf(marks)), digit: marks[0].digit });
/** @param {Mark[]} marks */
const isNotText = (marks) =>
  t("walk-is-not", { cells: and(namesOf(marks)), count: marks.length, digit: marks[0].digit });

/** The step with only its first links, and without its result. @param {Step} step @param {number} count @returns {Step} */
export function firstLinksOf({ technique, links = [], marks = [] }, count) {
  const shown = links.slice(0, count);
  const { from, to, strong } = links[count - 1];
  const ends = shown.flatMap((link) => [...link.from, ...link.to]);
  const isEnd = (/** @type {Mark} */ mark) =>
    ends.some((end) => cellOf(end) === cellOf(mark) && end.digit === mark.digit);
  const cells = [...from, ...to].map(({ row, col }) => ({ row, col, role: "pattern" }));

  // In a forcing net, several strong links may be needed together.
  const joining = links.filter((link) => link.strong && JSON.stringify(link.to) === JSON.stringify(to));
  const causes = technique.startsWith("forcing") ? joining.map((link) => link.from) : [from];
  const [cause, effect] = strong ? [and(causes.map(isNotText)), isText(to)] : [isText(from), isNotText(to)];
  const text = t("walk-link", { strong, number: count, total: links.length, cause, effect });
  return { technique, text, links: shown, marks: marks.filter(isEnd), cells, eliminations: [] };
}
