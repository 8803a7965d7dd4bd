// The buttons and sliders of a replay.

import { Replayer } from "../../model/replay/replayer.js";
import { announce, enable, find, findAll, icon, make, setText } from "../dom.js";
import { Log } from "./log.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32, 100, 500, 2500];
/** A screen reader needs about this long for a step. */
const SPEECH_MS = 3000;
/** Nobody can read the log above this speed, and turning its pages would make the board stutter. */
const FASTEST_LOGGED = 100;

/**
 * @typedef {object} Entry
 * @property {string} kind The class that gives it its color and sign.
 * @property {string} name
 * @property {string} text
 * @property {boolean} [folds] Whether a run of such entries folds up in the log.
 * @property {string | null} [lesson]
 */

/**
 * @param {{entries: Entry[], speed: number, draw: (position: number) => void, ending: string}} replay
 * `speed` is in steps a second, and `draw` shows the board after that many steps.
 */
export function startReplay({ entries, speed, draw, ending }) {
  const replayer = new Replayer(entries.length);
  const control = (/** @type {string} */ name) => find(`[data-replay=${name}]`, document, HTMLButtonElement);
  const [play, step, end, back, reset] = ["play", "step", "end", "back", "reset"].map(control);
  const [scrubber, speedSlider] = ["[data-scrubber]", "[data-speed]"].map((name) =>
    find(name, document, HTMLInputElement),
  );
  const now = find("[data-now]");
  const [introduction, startWord] = [[...now.children], play.textContent ?? ""];
  const log = new Log(find("[data-log]"), entries, (position) => seek(position));
  const showCounts = counter(entries);
  let [spokenAt, frame] = [-Infinity, 0];

  function show() {
    const { position, state } = replayer;
    draw(position);
    if (state !== "playing" || replayer.stepsPerSecond <= FASTEST_LOGGED) log.follow(position);
    showCounts(position);
    const entry = entries[position - 1];
    now.className = `now js-only ${entry ? `kind ${entry.kind}` : ""}`;
    now.replaceChildren(...(entry ? told(entry, state === "finished" ? ending : "") : introduction));
    scrubber.value = String(position);
    scrubber.ariaValueText = `${position} of ${entries.length}`;
    setText(find("[data-position]"), scrubber.ariaValueText);

    const word = { ready: startWord, playing: "Pause", paused: "Resume", finished: startWord }[state];
    if (play.textContent !== word)
      play.replaceChildren(state === "playing" ? icon("pause") : icon("play"), make("span", {}, word));
    // Both are on for a moment, so that a button that goes off has somewhere to hand the focus.
    for (const button of [play, reset]) button.disabled = false;
    for (const button of [back, reset]) enable(button, position > 0, () => play.focus());
    for (const button of [play, step, end]) enable(button, state !== "finished", () => reset.focus());
  }

  function speak() {
    const entry = entries[replayer.position - 1];
    spokenAt = performance.now();
    announce(
      entry
        ? `Step ${replayer.position}. ${entry.name}. ${entry.text} ${replayer.state === "finished" ? ending : ""}`
        : "Back at the start.",
    );
  }

  /** @param {number} position */
  function seek(position) {
    replayer.seek(position);
    show();
    speak();
  }

  /** @param {number} last */
  function run(last) {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame((time) => {
      // A hidden tab gets no frames, and must not make up for them afterward.
      if (replayer.advance(Math.min(250, Math.max(0, time - last)))) {
        show();
        if (replayer.state === "finished" || time - spokenAt > SPEECH_MS) speak();
      }
      if (replayer.state === "playing") run(time);
    });
  }

  function playOrPause() {
    if (replayer.state === "playing") replayer.pause();
    else replayer.play();
    show();
    speak();
    run(performance.now());
  }

  function readSpeed() {
    replayer.stepsPerSecond = SPEEDS[speedSlider.valueAsNumber];
    speedSlider.title = speedSlider.ariaValueText = `${replayer.stepsPerSecond} steps a second`;
  }

  play.onclick = playOrPause;
  step.onclick = () => seek(replayer.position + 1);
  back.onclick = () => seek(replayer.position - 1);
  end.onclick = () => seek(entries.length);
  reset.onclick = () => seek(0);
  Object.assign(scrubber, { max: entries.length, oninput: () => seek(scrubber.valueAsNumber) });
  Object.assign(speedSlider, {
    max: SPEEDS.length - 1,
    value: SPEEDS.findLastIndex((each) => each <= speed),
    oninput: readSpeed,
  });
  readSpeed();
  show();
  return { play: playOrPause, skipToEnd: () => seek(entries.length) };
}

/** @param {Entry} entry @param {string} ending */
function told({ name, text, lesson }, ending) {
  return [
    make("h2", {}, lesson ? make("a", { href: lesson }, name) : name),
    make("p", {}, `${text} `, make("strong", {}, ending)),
  ];
}

/** Keeps each chip at the count of its kind so far, out of the total. @param {Entry[]} entries */
function counter(entries) {
  const chips = findAll("[data-count]").map((chip) => ({
    chip,
    places: entries.flatMap(({ kind }, index) => (kind === chip.dataset.count ? [index] : [])),
  }));
  return (/** @type {number} */ position) => {
    for (const { chip, places } of chips) {
      const taken = places.findLastIndex((index) => index < position) + 1;
      setText(chip, position > 0 ? `${taken}/${places.length}` : String(places.length));
    }
  };
}
