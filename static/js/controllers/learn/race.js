// The race: three searches on one puzzle, each making one move on every step.

import { parsePuzzle } from "../../model/layout.js";
import { labUrl } from "../../model/urls.js";
import { find } from "../../platform/dom.js";
import { sentences, t } from "../../text.js";
import { RacerView } from "../../ui/replay/race.js";
import { placedStyles } from "../../ui/replay/search.js";
import { startReplay } from "../generate/replay.js";
import { searchOf } from "./lab.js";

/** @typedef {import("./lab.js").SearchData} SearchData */

/** Until some count is greater, this many placements fill a bar. */
const MIN_FULL_BAR = 20;

/** @param {SearchData} data */
const totalOf = ({ counts }) => (counts.finished ? counts.placements + counts.backtracks : Infinity);

/** @param {string} puzzle @param {SearchData[]} searches */
export function startRace(puzzle, searches) {
  const { givens } = parsePuzzle(puzzle);
  const racers = searches.map((data, index) => {
    const search = searchOf(data);
    // For each count of moves, the position in the search's lines.
    const positions = [0];
    search.lines.forEach((line, at) => (positions[line.placements + line.backtracks] ??= at + 1));
    const place = t("racer-place", { place: searches.filter((other) => totalOf(other) < totalOf(data)).length + 1 });
    return { data, search, positions, place, view: new RacerView(index) };
  });
  const length = Math.max(...racers.map(({ positions }) => positions.length - 1));

  /** In the end the chart has the counts of the whole search. @param {typeof racers[0]} racer @param {number} step */
  function stateOf({ data, search, positions, place }, step) {
    const position = positions[Math.min(step, positions.length - 1)];
    const { placements = 0, backtracks = 0 } = step === length ? data.counts : (search.lines[position - 1] ?? {});
    const isOver = step === length || step >= totalOf(data);
    const status = isOver ? (data.counts.finished ? place : t("racer-unfinished")) : "";
    return { position, placements, backtracks, status };
  }

  /** @param {number} step */
  function drawBoard(step) {
    const states = racers.map((racer) => stateOf(racer, step));
    find(".race").classList.toggle("is-over", step === length);
    const fullBar = Math.max(MIN_FULL_BAR, ...states.map(({ placements }) => placements));
    racers.forEach(({ search, view }, index) => {
      view.board.draw(placedStyles(givens, search, states[index].position, false));
      view.drawCounts(states[index], fullBar, states[index].status);
    });
  }

  /** @param {number} step */
  function entryAt(step) {
    const reports = racers.map((racer) => {
      const name = t("racer-name", { algorithm: racer.data.algorithm });
      const { placements, status } = stateOf(racer, step);

      if (status && racer.data.counts.finished) return t("racer-done", { name, placements });
      return t("racer-searching", { name });
    });
    return { kind: "line", name: step === length ? t("racer-result") : t("racer-running"), text: sentences(reports) };
  }

  const speed = Math.max(8, length / 20);
  const path = labUrl("/lab/race", puzzle);
  startReplay({ grid: puzzle, length, speed, ending: "", isContinuous: true, entryAt, drawBoard, path });
}
