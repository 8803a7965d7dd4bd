// The search tree for a screen reader: an item for each call on the current path, with its branches.

import { cellName } from "../../model/steps.js";
import { button, make } from "../../platform/dom.js";

/** @typedef {import("../../model/replay/calls.js").Call} Call */

/** @param {import("../../model/replay/calls.js").Search} search @param {number} position @param {(position: number) => void} jump */
export function treeItems(search, position, jump) {
  const items = search.nodeAt(position).path.flatMap((call) => {
    const branches = call.children.filter((child) => child.placedAt <= position);
    if (branches.length === 0) return [];
    // The end of a dead branch has the whole of it on show.
    const buttons = branches.map((child) =>
      button(branchText(child, position), () => jump(child.failedAt <= position ? child.failedAt : child.placedAt)),
    );
    return [make("li", {}, `Call ${call.depth}, ${cellName(call.cell)}: `, ...buttons)];
  });
  return items.length > 0 ? items : [make("li", {}, "No guess has been made yet.")];
}

/** @param {Call} branch @param {number} position */
function branchText(branch, position) {
  const { digit, size } = branch;
  const state = branch.stateAt(position);
  if (state === "solved") return `${digit} leads to the solution`;
  if (state === "open") return `${digit} is on the current path`;
  return size === 1 ? `${digit} is a dead end` : `${digit} is a dead branch of ${size.toLocaleString("en")} nodes`;
}
