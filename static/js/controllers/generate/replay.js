// Plays a list of steps, for the solver, the generator, the lab and a lesson's slides.

import { Replayer } from "../../model/replay/replayer.js";
import { announce, find, findAll } from "../../platform/dom.js";
import { visitMemory } from "../../platform/visit-memory.js";
import { sentences, t } from "../../text.js";
import { COVER_EVENT } from "../../ui/class-notices.js";
import { copy } from "../../ui/copy.js";
import { ReplayControls } from "../../ui/replay/controls.js";
import { StepLog } from "../../ui/replay/log.js";
import { Presenter } from "./presenter.js";

/**
 * @typedef {object} ReplayParts
 * @property {string} grid The puzzle. An address such as /custom/solve may show another one after a reload.
 * @property {(position: number, showing: import("../../ui/replay/presenter.js").Showing) => void} drawBoard
 *   Shows the board after that many steps.
 * @property {number[]} [logged] The steps to list in the page's log, if it has one.
 * @property {(position: number) => void} [onShow] Called with a step whose text can now be read.
 * @property {() => import("../../model/replay/replayer.js").Entry | undefined} [aside] Words to show in place of the step's.
 * @property {string} [path] The address that a link to a step builds on, if it is not the page's own.
 */
/** @typedef {ReplayParts & import("../../ui/replay/controls.js").Steps & import("./presenter.js").Presentation} Replay */

/** A screen reader needs about this long for a step. */
const SPEECH_MS = 3000;
/** Nobody can read the texts above this speed, and changing the log's pages would make the board stutter. */
const MAX_READING_SPEED = 100;
/** A hidden tab gets no frames, and must not make up for them afterward. */
const MAX_FRAME_MS = 250;

/** @param {Replay} replay */
export function startReplay(replay) {
  const { grid, length, entryAt, ending, drawBoard, logged, onShow, aside, path } = replay;
  const replayer = new Replayer(length);
  const memory = visitMemory(`step.${grid}`);
  const firstStep = memory.load() ?? new URLSearchParams(location.search).get("step");

  const isReadable = () => replayer.state !== "playing" || replayer.stepsPerSecond <= MAX_READING_SPEED;
  const log = logged && new StepLog(find("[data-log]"), { positions: logged, entryAt, onShow }, seek);
  const controls = new ReplayControls(replay, {
    onPlayOrPause: playOrPause,
    onSeek: seek,
    onStep: (steps) => seek(replayer.position + steps),
    onSpeed: (stepsPerSecond) => (replayer.stepsPerSecond = stepsPerSecond),
  });
  const presenter = new Presenter(replay, replayer, {
    onPlayOrPause: playOrPause,
    onChange() {
      draw();
      announceStep();
    },
  });
  // A link may name one of the jumps in place of a number. A presenter asks before it.
  const jumpTarget = Object.entries(replay.jumps ?? {}).find(([name]) => name === firstStep)?.[1](0);
  replayer.seek(jumpTarget ? jumpTarget - Number(presenter.isOn) : parseInt(firstStep ?? "") || 0);
  let announcedAt = -Infinity;
  let frameRequest = 0;

  function drawStep() {
    const { position, state } = replayer;
    drawBoard(position, presenter.showing);
    controls.draw(position, state, presenter.question ?? aside?.());
    presenter.draw();
    if (isReadable()) onShow?.(position);
  }

  function draw() {
    drawStep();
    if (isReadable()) log?.follow(replayer.position);
    memory.store(String(replayer.position));
  }

  function announceStep() {
    const { position, state } = replayer;
    announcedAt = performance.now();
    if (presenter.question) return announce(sentences([presenter.question.name, presenter.question.text]));
    if (position === 0) return announce(t("replay-at-start"));
    const { name, text } = entryAt(position);
    const step = t("replay-announce-step", { position: String(position), name, text });
    announce(sentences([step, state === "finished" && ending]));
  }

  /** @param {number} position */
  function seek(position) {
    replayer.seek(position);
    presenter.reveal();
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

  /** For a change that the position does not show, such as a text that has arrived late. */
  function refresh() {
    drawStep();
    log?.refreshTexts();
  }

  for (const button of findAll("[data-copy-step]")) {
    button.onclick = () => copy(linkToStep(path, replayer.position), button);
  }
  document.addEventListener(COVER_EVENT, () => replayer.state === "playing" && playOrPause());
  draw();
  return { isResumed: firstStep !== null || presenter.isOn, play: playOrPause, seek, refresh };
}

/** @param {string | undefined} path @param {number} position */
function linkToStep(path, position) {
  const link = new URL(path ?? location.href, location.href);
  link.hash = "";
  link.searchParams.set("step", String(position));
  return link.href;
}
