// The generator's page: a replay of how the puzzle was made, and the form that saves it.

import { Timeline, afterEvent } from "../model/replay/timeline.js";
import { CELLS } from "../model/rules.js";
import { playSavedUrl, solveSavedUrl } from "../model/urls.js";
import { messageOf, post } from "../platform/api.js";
import { find } from "../platform/dom.js";
import { BoardView } from "../ui/board.js";
import { drawCallStack, highlightPseudocode } from "../ui/replay/call-stack.js";
import { addCounters, generatorEntry, generatorStyles } from "../ui/replay/generator.js";
import { SavePanel } from "../ui/save-panel.js";
import { copy } from "../ui/widgets.js";
import { startReplay } from "./replay.js";

/** @typedef {import("../model/replay/timeline.js").GeneratorEvent} GeneratorEvent */
/** @typedef {{puzzle: string, rules: object, solution: string, seed: number, trace: GeneratorEvent[]}} GenerateResponse */
/** @typedef {{id: string, url: string}} SavedPuzzle */

/** @param {GenerateResponse} generated */
export function startGenerator(generated) {
  const savePanel = connectSavePanel(generated);
  if (generated.trace.length > 0) replayTrace(generated.trace, savePanel);
}

/** @param {GenerateResponse} generated */
function connectSavePanel({ puzzle, rules, solution, seed }) {
  /** Null if it failed. @returns {Promise<SavedPuzzle | null>} */
  async function save() {
    try {
      const saved = await post("/api/puzzles", { ...panel.fields, reuse: true });
      panel.showSaved(saved.id);
      return saved;
    } catch (error) {
      panel.showError(messageOf(error));
      return null;
    }
  }

  const panel = new SavePanel({
    async onSubmit(page) {
      const saved = await save();
      if (saved && page) location.assign(page === "solve" ? solveSavedUrl(saved.id) : playSavedUrl(saved.id));
    },
    async onCopyLink(button) {
      const saved = await save();
      if (saved) await copy(saved.url, button);
    },
    onCopyJson(button) {
      void copy(JSON.stringify({ puzzle, rules, solution, seed, title: panel.title || undefined }), button);
    },
  });
  return panel;
}

/** @param {GeneratorEvent[]} trace @param {SavePanel} savePanel */
function replayTrace(trace, savePanel) {
  const emptyGrid = CELLS.map(() => 0);
  const timeline = new Timeline(emptyGrid, trace, afterEvent);
  const board = new BoardView(find(".stage .board"));
  const entries = trace.map(generatorEntry);
  const maxDepth = board.layout.cells.length;
  addCounters(entries);

  /** @param {number} position */
  function drawBoard(position) {
    board.draw(generatorStyles(timeline, position));
    highlightPseudocode(trace, position, maxDepth);
    drawCallStack(trace, position, maxDepth);
    savePanel.setWaiting(position < trace.length);
  }

  const startsFromPattern = Boolean(trace[0].grid);
  const speed = startsFromPattern ? 2 : Math.max(maxDepth / 5, trace.length / 20);
  const grid = timeline.at(trace.length).join("");
  const ending = "The puzzle is ready.";
  const { isResumed, play, skipToEnd } = startReplay({ grid, entries, drawBoard, speed, ending });
  if (isResumed) return;
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) skipToEnd();
  else play();
}
