// Plays a list of steps, for the solver and the generator.

import { Replayer } from "../model/replay/replayer.js";
import { announce, find } from "../platform/dom.js";
import { visitMemory } from "../platform/visit-memory.js";
import { ReplayControls } from "../ui/replay/controls.js";
import { StepLog } from "../ui/replay/log.js";

/**
 * @typedef {object} Replay
 * @property {string} grid The puzzle. An address such as /custom/solve may show another one after a reload.
 * @property {import("../ui/replay/log.js").Entry[]} entries
 * @property {number} speed In steps a second.
 * @property {string} ending The sentence after the last step.
 * @property {(position: number) => void} drawBoard Shows the board after that many steps.
 */

/** A screen reader needs about this long for a step. */
const SPEECH_MS = 3000;
/** Nobody can read the log above this speed, and changing its pages would make the board stutter. */
const MAX_LOGGED_SPEED = 100;
/** A hidden tab gets no frames, and must not make up for them afterward. */
const MAX_FRAME_MS = 250;

/** @param {Replay} replay */
export function startReplay({ grid, entries, speed, ending, drawBoard }) {
  const replayer = new Replayer(entries.length);
  const memory = visitMemory(`step.${grid}`);
  const rememberedStep = memory.load();
  replayer.seek(Number(rememberedStep));
  const log = new StepLog(find("[data-log]"), entries, seek);
  const controls = new ReplayControls(
    { entries, speed, ending },
    {
      onPlayOrPause: playOrPause,
      onSeek: seek,
      onStep: (steps) => seek(replayer.position + steps),
      onSpeed: (stepsPerSecond) => (replayer.stepsPerSecond = stepsPerSecond),
    },
  );
  let announcedAt = -Infinity;
  let frameRequest = 0;

  function draw() {
    const { position, state } = replayer;
    drawBoard(position);
    if (state !== "playing" || replayer.stepsPerSecond <= MAX_LOGGED_SPEED) log.follow(position);
    controls.draw(position, state);
    memory.store(String(position));
  }

  function announceStep() {
    const { position, state } = replayer;
    const entry = entries[position - 1];
    announcedAt = performance.now();
    if (entry) announce(`Step ${position}. ${entry.name}. ${entry.text} ${state === "finished" ? ending : ""}`);
    else announce("Back at the start.");
  }

  /** @param {number} position */
  function seek(position) {
    replayer.seek(position);
    draw();
    announceStep();
  }

  /** @param {number} lastFrameAt */
  function animate(lastFrameAt) {
    cancelAnimationFrame(frameRequest);
    frameRequest = requestAnimationFrame((now) => {
      const elapsed = Math.min(MAX_FRAME_MS, Math.max(0, now - lastFrameAt));
      if (replayer.advance(elapsed)) {
        draw();
        if (replayer.state === "finished" || now - announcedAt > SPEECH_MS) announceStep();
      }
      if (replayer.state === "playing") animate(now);
    });
  }

  function playOrPause() {
    if (replayer.state === "playing") replayer.pause();
    else replayer.play();
    draw();
    announceStep();
    animate(performance.now());
  }

  draw();
  return { isResumed: rememberedStep !== null, play: playOrPause, skipToEnd: () => seek(entries.length) };
}
