// Draws a search tree. It keeps each node's element, so that a step changes only a few.

import { cellName } from "../../model/steps.js";
import { makeSvg } from "../../platform/dom.js";
import { t } from "../../text.js";

/** @typedef {import("../../model/replay/calls.js").Call} Call */
/** @typedef {import("../../model/replay/tree-layout.js").TreeNode} TreeNode */
/** @typedef {{nodes: TreeNode[], rows: number, columns: number}} Tree */

// In units of which 16 make an em.
const COLUMN = 58;
const ROW = 29;
const WIDTH = 48;
const HEIGHT = 23;
const MARGIN = 4;
/** Below this scale the names of the cells cannot be read. */
const MIN_READABLE_SCALE = 0.75;

export class TreePicture {
  /** Whether the whole tree is scaled to the frame. Otherwise the frame scrolls to the current node. */
  fits = false;
  #svg = makeSvg("svg", { preserveAspectRatio: "xMinYMin meet" });
  /** @type {Map<Call, {key: string, element: SVGElement}>} */
  #drawn = new Map();
  #frame;
  #final;
  #jump;

  /** @param {HTMLElement} frame @param {Tree} final As it is in the end. @param {(position: number) => void} jump */
  constructor(frame, final, jump) {
    this.#frame = frame;
    this.#final = final;
    this.#jump = jump;
    frame.append(this.#svg);
  }

  canFit() {
    const { clientWidth, clientHeight } = this.#frame;
    const { rows, columns } = this.#final;
    return Math.min(clientWidth / (columns * COLUMN), clientHeight / (rows * ROW)) >= MIN_READABLE_SCALE;
  }

  /** @param {Tree} tree @param {number} position @param {Call} current */
  draw(tree, position, current) {
    const previous = this.#drawn;
    this.#drawn = new Map();
    for (const node of tree.nodes) {
      const className = `node is-${node.call.stateAt(position)}${node.call === current ? " is-current" : ""}`;
      const isDeadEnd = node.call.failedAt <= position && node.call.children.length === 0;
      const key = `${className} ${node.row} ${node.parentRow} ${node.isFolded}`;
      let drawn = previous.get(node.call);
      if (drawn?.key === key) previous.delete(node.call);
      else drawn = { key, element: this.#svg.appendChild(this.#nodeElement(node, className, isDeadEnd)) };
      this.#drawn.set(node.call, drawn);
    }
    for (const { element } of previous.values()) element.remove();
    this.#resize(tree);
    if (!this.fits) this.#scrollTo(current);
  }

  /** @param {Tree} tree */
  #resize(tree) {
    // A scaled tree has room for its final size from the start, or it would shrink at every step.
    const { rows, columns } = this.fits ? this.#final : tree;
    const width = Math.max(columns, tree.columns) * COLUMN + 3 * MARGIN;
    const height = Math.max(rows, tree.rows) * ROW + MARGIN;
    this.#svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.#svg.style.width = this.fits ? "100%" : `${width / 16}em`;
    this.#svg.style.height = this.fits ? "100%" : `${height / 16}em`;
    this.#svg.style.maxHeight = `${height / 12}em`;
  }

  /** Only the frame scrolls, never the page. @param {Call} call */
  #scrollTo(call) {
    const frame = this.#frame.getBoundingClientRect();
    const node = this.#drawn.get(call)?.element.querySelector("rect")?.getBoundingClientRect();
    if (!node) return;
    if (node.left < frame.left + node.width || node.right > frame.right - node.width) {
      this.#frame.scrollLeft += node.left - frame.left - frame.width * 0.6;
    }
    if (node.top < frame.top || node.bottom > frame.bottom - node.height / 2) {
      this.#frame.scrollTop += node.top - frame.top - frame.height * 0.6;
    }
  }

  /** @param {TreeNode} node @param {string} className @param {boolean} isDeadEnd */
  #nodeElement({ call, row, parentRow, isFolded }, className, isDeadEnd) {
    const transform = `translate(${MARGIN + (call.depth - 1) * COLUMN} ${MARGIN + row * ROW})`;
    const element = makeSvg("g", { class: className, transform });
    const middle = HEIGHT / 2;
    if (call.parent) {
      const fromAbove = `M${WIDTH / 2 - COLUMN} ${(parentRow - row) * ROW + HEIGHT}V${middle}H0`;
      element.append(makeSvg("path", { d: row === parentRow ? `M${WIDTH - COLUMN} ${middle}H0` : fromAbove }));
    }
    element.append(makeSvg("rect", { width: WIDTH, height: HEIGHT, rx: 6 }));
    if (call.parent) element.append(text(cellName(call.parent.cell), 17, "place"), text(call.digit, 39, "digit"));
    else element.append(text(t("tree-root"), WIDTH / 2, "place"));
    if (isDeadEnd) element.append(makeSvg("path", { class: "cross", d: `M${WIDTH + 4} ${middle - 4}l8 8m0 -8l-8 8` }));
    if (isFolded) {
      const fan = `M${WIDTH} ${middle}l12 ${-middle}h${WIDTH - 2}v${HEIGHT}h${2 - WIDTH}z`;
      element.append(makeSvg("path", { class: "fold", d: fan }), text(`+${call.size - 1}`, COLUMN + WIDTH / 2, "more"));
    }
    // At its last line, a folded branch is on the current path and so is open.
    element.onclick = () => this.#jump(isFolded ? call.failedAt : call.placedAt);
    return element;
  }
}

/** @param {string | number} content @param {number} x @param {string} className */
function text(content, x, className) {
  const element = makeSvg("text", { x, y: HEIGHT / 2, class: className });
  element.textContent = String(content);
  return element;
}
