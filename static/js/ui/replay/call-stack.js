// The call stack: a frame for each running call, and a chart of its depth so far.

import { cellName } from "../../model/steps.js";
import { find, make, setText } from "../../platform/dom.js";
import { t } from "../../text.js";

/** @typedef {import("../../model/replay/calls.js").Call} Call */

/** The chart is this many units wide and high. */
const CHART_SIZE = 100;

export class CallStackView {
  #list = find("[data-frames]");
  #depth = find("[data-depth]");
  #chart = find("[data-depth-history]", document, SVGElement);
  /** What each frame was last drawn from, the first call's first. @type {{key: string, element: HTMLElement}[]} */
  #drawn = [];
  #search;
  /** The greatest depth in each column of the chart. @type {number[]} */
  #peaks = [];

  /** @param {import("../../model/replay/calls.js").Search} search */
  constructor(search) {
    this.#search = search;
    search.lines.forEach(({ call }, index) => {
      const column = this.#columnOf(index + 1);
      this.#peaks[column] = Math.max(this.#peaks[column] ?? 0, call.depth);
    });
  }

  /** @param {number} position @param {boolean} showsDigitsLeft */
  draw(position, showsDigitsLeft) {
    const frames = this.#search.stackAt(position).map((call) => frameOf(call, position, showsDigitsLeft));
    const changed = frames.findIndex((frame, index) => JSON.stringify(frame) !== this.#drawn[index]?.key);
    for (const { element } of this.#drawn.splice(changed < 0 ? frames.length : changed)) element.remove();
    for (const frame of frames.slice(this.#drawn.length)) {
      const element = frameElement(frame);
      this.#drawn.push({ key: JSON.stringify(frame), element });
      this.#list.prepend(element);
    }
    this.#list.scrollTop = 0;
    setText(this.#depth, String(frames.length));
    this.#drawChart(position);
  }

  /** @param {number} position */
  #columnOf(position) {
    return Math.floor((position * CHART_SIZE) / (this.#search.lines.length + 1));
  }

  /** @param {number} position */
  #drawChart(position) {
    const deepest = Math.max(...this.#peaks.filter(Boolean));
    const edges = this.#peaks
      .slice(0, this.#columnOf(position))
      .map((peak, column) => `V${CHART_SIZE - (peak * CHART_SIZE) / deepest}H${column + 1}`);
    this.#chart.setAttribute("d", `M0 ${CHART_SIZE}${edges.join("")}V${CHART_SIZE}`);
  }
}

/** @param {Call} call @param {number} position @param {boolean} showsDigitsLeft */
function frameOf(call, position, showsDigitsLeft) {
  const hasCell = call.pickedAt <= position && call.cell >= 0;
  const { tried, current, left } = call.digitsAt(position);
  return {
    depth: call.depth,
    cell: hasCell ? cellName(call.cell) : "",
    state: call.stateAt(position),
    tried,
    current: current ? [current] : [],
    left: hasCell && showsDigitsLeft ? left : [],
    singles: call.singles.filter((single) => single.placedAt <= position).length,
  };
}

/** @param {ReturnType<typeof frameOf>} frame */
function frameElement({ depth, cell, state, tried, current, left, singles }) {
  /** @param {string} className @param {string} label @param {number[]} digits */
  function group(className, label, digits) {
    if (digits.length === 0) return "";
    const signs = digits.flatMap((digit) => [make("i", {}, String(digit)), " "]);
    return make("span", { className }, make("span", { className: "visually-hidden" }, `${label} `), ...signs);
  }
  const notes = [singles > 0 && t("stack-singles", { count: singles }), state === "failed" && t("stack-false")];
  return make(
    "li",
    { className: `is-${state}` },
    make("b", {}, String(depth)),
    " ",
    make("span", { className: cell && "cell-name" }, cell),
    " ",
    group("tried", t("stack-tried"), tried),
    group("current", t("stack-now"), current),
    group("left", t("stack-left"), left),
    make("small", {}, notes.filter(Boolean).join(" · ")),
  );
}
