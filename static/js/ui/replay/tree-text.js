// The search tree for a screen reader: an item for each call on the current path, with its branches.

import { cellName } from "../../model/steps.js";
import { button, make } from "../../platform/dom.js";
import { t } from "../../text.js";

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
    return [make("li", {}, t("tree-call", { depth: call.depth, cell: cellName(call.cell) }), " ", ...buttons)];
  });
  return items.length > 0 ? items : [make("li", {}, t("tree-empty"))];
}

/** @param {Call} branch @param {number} position */
function branchText(branch, position) {
  const { digit, size } = branch;
  const state = branch.stateAt(position);
  if (state === "solved") return t("tree-solved", { digit });
  if (state === "open") return t("tree-open", { digit });
  return t("tree-dead", { digit, size });
}
