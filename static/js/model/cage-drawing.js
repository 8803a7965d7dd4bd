// How the editor's cages change. A cage without a sum is open: the cells that are picked join it until it gets one.

import { MAX_CAGES } from "./cages.js";

/** @typedef {import("./cages.js").Cage} Cage */

/** The cage that a typed sum goes to. @param {Cage[]} cages @param {number} cursor */
export const currentCage = (cages, cursor) =>
  cages.find(({ sum }) => sum === 0) ?? cages.find(({ cells }) => cells.includes(cursor));

/** A tap starts a cage, or moves the cell into or out of the open one. @param {Cage[]} cages @param {number} cell */
export function afterTap(cages, cell) {
  const cage = currentCage(cages, cell);
  if (cage?.sum) return cages;
  return cage?.cells.includes(cell) ? withoutCell(cages, cell) : withCell(cages, cage, cell);
}

/** @param {Cage[]} cages @param {number} from @param {number} cell */
export const afterDrag = (cages, from, cell) => withCell(cages, currentCage(cages, from), cell);

/** A cell outside the cages becomes one of its own. @param {Cage[]} cages @param {number} cursor @param {number} sum */
export function withSum(cages, cursor, sum) {
  const current = currentCage(cages, cursor);
  if (!current) return sum && cages.length < MAX_CAGES ? [...cages, { cells: [cursor], sum }] : cages;
  return cages.map((cage) => (cage === current ? { ...cage, sum } : cage));
}

/** @param {Cage[]} cages @param {number} cursor */
export const withoutCage = (cages, cursor) => cages.filter((cage) => cage !== currentCage(cages, cursor));

/** @param {Cage[]} cages @param {Cage | undefined} target Undefined for a new one. @param {number} cell */
function withCell(cages, target, cell) {
  if (target ? target.cells.includes(cell) : cages.length >= MAX_CAGES) return cages;
  const others = cages.filter((cage) => cage !== target);
  const cells = [...(target?.cells ?? []), cell].sort((one, other) => one - other);
  return [...withoutCell(others, cell), { cells, sum: target?.sum ?? 0 }];
}

/** @param {Cage[]} cages @param {number} cell */
function withoutCell(cages, cell) {
  const smaller = cages.map((cage) => ({ ...cage, cells: cage.cells.filter((other) => other !== cell) }));
  return smaller.filter(({ cells }) => cells.length > 0);
}
