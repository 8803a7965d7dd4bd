// Where the nodes of a search tree stand. Depth runs to the right. A node's first child is in its row and each later one
// in a new row, so a growing tree moves only when a branch folds.

/** @typedef {import("./calls.js").Call} Call */
/** @typedef {{call: Call, row: number, parentRow: number, isFolded: boolean}} TreeNode */

/** A tree of up to this many nodes is always drawn whole. */
const MAX_UNFOLDED_TREE = 150;
/** In a larger one, a branch that has been taken back folds if it has more nodes than this. */
const MAX_UNFOLDED_BRANCH = 6;

/** @param {import("./calls.js").Search} search @param {number} position */
export function layOutTree({ root, nodeCount }, position) {
  /** @type {TreeNode[]} */
  const nodes = [];
  let lastRow = 0;

  /** @param {Call} call @param {number} parentRow */
  function add(call, parentRow) {
    const row = lastRow;
    const isFolded = nodeCount > MAX_UNFOLDED_TREE && call.size > MAX_UNFOLDED_BRANCH && call.undoneAt < position;
    nodes.push({ call, row, parentRow, isFolded });
    const children = isFolded ? [] : call.children.filter((child) => child.placedAt <= position);
    children.forEach((child, index) => {
      if (index > 0) lastRow += 1;
      add(child, row);
    });
  }

  add(root, 0);
  const columns = Math.max(...nodes.map(({ call, isFolded }) => call.depth + Number(isFolded)));
  return { nodes, rows: lastRow + 1, columns };
}
