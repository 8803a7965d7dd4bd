// One search in a race: its board, its place and its bars in the chart.

import { find, findAll, setText } from "../../platform/dom.js";
import { numberText } from "../../text.js";
import { BoardView } from "../board.js";

/** @typedef {{placements: number, backtracks: number}} Counts */

export class RacerView {
  /** @param {number} index */
  constructor(index) {
    const section = findAll("[data-racer]")[index];
    this.board = new BoardView(find(".board", section));
    this.tag = find(".tag", section);
    this.bars = findAll("[data-bar]", findAll("[data-chart-row]")[index]);
  }

  /** @param {Counts} counts @param {number} fullBar The count that fills a bar. @param {string} status */
  drawCounts({ placements, backtracks }, fullBar, status) {
    [placements, backtracks].forEach((count, index) => {
      Object.assign(find("progress", this.bars[index]), { max: fullBar, value: count });
      setText(find("b", this.bars[index]), numberText(count));
    });
    this.tag.hidden = !status;
    setText(this.tag, status);
  }
}
