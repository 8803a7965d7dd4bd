// The buttons and sliders of a replay, and the description of its current step.

import { find, findAll, icon, make, setAria, setEnabled, setText } from "../../platform/dom.js";
import { t } from "../../text.js";
import { withCellNames } from "../cell-names.js";

/** @typedef {import("../../model/replay/replayer.js").Entry} Entry */
/**
 * @typedef {object} Steps
 * @property {number} length
 * @property {(position: number) => Entry} entryAt The step that leads to that position.
 * @property {number} speed In steps a second.
 * @property {{position: number, speed: number}} [speedChange] The speed from there on, unless the visitor sets one.
 * @property {string} ending The sentence after the last step.
 * @property {Record<string, (position: number) => number | undefined>} [jumps] Where each `data-jump` button leads.
 */
/**
 * @typedef {object} ReplayCallbacks
 * @property {() => void} onPlayOrPause
 * @property {(position: number) => void} onSeek
 * @property {(steps: 1 | -1) => void} onStep
 * @property {(stepsPerSecond: number) => void} onSpeed Also called at the first drawing.
 */

/** The presenter view sets a text of more characters in smaller type. */
const LONG_TEXT = 420;
const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32, 100, 500, 2500];

/** @param {string} name */
const findButton = (name) => find(`[data-replay=${name}]`, document, HTMLButtonElement);

export class ReplayControls {
  #buttons = {
    play: findButton("play"),
    step: findButton("step"),
    end: findButton("end"),
    back: findButton("back"),
    reset: findButton("reset"),
  };
  #startLabel = this.#buttons.play.textContent ?? "";
  #scrubber = find("[data-scrubber]", document, HTMLInputElement);
  #description = find("[data-now]");
  #introduction = [...this.#description.children];
  #jumpButtons = findAll("[data-jump]");
  #position = 0;
  #steps;
  #counters;
  #suggestSpeed;

  /** @param {Steps} steps @param {ReplayCallbacks} callbacks */
  constructor(steps, { onPlayOrPause, onSeek, onStep, onSpeed }) {
    const { length, entryAt } = steps;
    this.#steps = steps;
    const counters = findAll("[data-count]");
    const kinds = counters.length > 0 ? Array.from({ length }, (_, index) => entryAt(index + 1).kind) : [];
    this.#counters = counters.map((element) => ({
      element,
      indexes: kinds.flatMap((kind, index) => (kind === element.dataset.count ? [index] : [])),
    }));
    for (const button of this.#jumpButtons) button.onclick = () => onSeek(this.#targetOf(button) ?? this.#position);

    const { play, step, end, back, reset } = this.#buttons;
    play.onclick = onPlayOrPause;
    step.onclick = () => onStep(1);
    back.onclick = () => onStep(-1);
    end.onclick = () => onSeek(length);
    reset.onclick = () => onSeek(0);
    this.#scrubber.max = String(length);
    this.#scrubber.oninput = () => onSeek(this.#scrubber.valueAsNumber);
    this.#suggestSpeed = watchSpeedSlider(onSpeed);
  }

  /**
   * @param {number} position @param {import("../../model/replay/replayer.js").State} state
   * @param {Entry} [aside] What to show in place of the step, such as a presenter's question.
   */
  draw(position, state, aside) {
    const { length, entryAt, ending, speed, speedChange } = this.#steps;
    this.#suggestSpeed(speedChange && position >= speedChange.position ? speedChange.speed : speed);
    this.#position = position;
    this.#drawCounters(position);
    this.#drawDescription(
      aside ?? (position > 0 ? entryAt(position) : undefined),
      state === "finished" && !aside ? ending : "",
    );
    this.#description.classList.toggle("is-playing", state === "playing");
    const positionText = t("replay-position", { position, length });
    this.#scrubber.value = String(position);
    setAria(this.#scrubber, "valuetext", positionText);
    setText(find("[data-position]"), positionText);
    this.#drawButtons(position, state);
  }

  /** Each counter shows how many steps of its kind have been taken, out of their total. @param {number} position */
  #drawCounters(position) {
    for (const { element, indexes } of this.#counters) {
      const taken = indexes.findLastIndex((index) => index < position) + 1;
      setText(element, position > 0 ? `${taken}/${indexes.length}` : String(indexes.length));
    }
  }

  /** @param {Entry | undefined} entry Undefined before the first step. @param {string} ending */
  #drawDescription(entry, ending) {
    this.#description.className = `now js-only ${entry ? `kind ${entry.kind}` : ""}`;
    if (!entry) return this.#description.replaceChildren(...this.#introduction);
    const { name, text, lesson } = entry;
    this.#description.classList.toggle("is-long", text.length > LONG_TEXT);
    this.#description.replaceChildren(
      make("h2", {}, lesson ? make("a", { href: lesson }, name) : name),
      make("p", {}, ...withCellNames(`${text} `), make("strong", {}, ending)),
    );
  }

  /** @param {number} position @param {import("../../model/replay/replayer.js").State} state */
  #drawButtons(position, state) {
    const { play, step, end, back, reset } = this.#buttons;
    const label = state === "playing" ? t("replay-pause") : state === "paused" ? t("replay-resume") : this.#startLabel;
    if (play.textContent !== label) {
      play.replaceChildren(state === "playing" ? icon("pause") : icon("play"), make("span", {}, label));
    }
    // These two are enabled first, so that they can take the focus from a button that is disabled below.
    play.disabled = false;
    reset.disabled = false;
    for (const button of [back, reset]) setEnabled(button, position > 0, () => play.focus());
    for (const button of [play, step, end]) setEnabled(button, state !== "finished", () => reset.focus());
    for (const button of this.#jumpButtons) {
      const isUsable = state === "playing" || this.#targetOf(button) !== undefined;
      // It keeps the focus, or a held Enter would go on to press another button.
      setAria(button, "disabled", !isUsable);
    }
  }

  /** @param {HTMLElement} button */
  #targetOf(button) {
    return this.#steps.jumps?.[button.dataset.jump ?? ""](this.#position);
  }
}

/**
 * Returns a function that sets the speed, rounded down to one of SPEEDS, until the visitor moves the slider.
 * @param {(stepsPerSecond: number) => void} onSpeed
 */
function watchSpeedSlider(onSpeed) {
  const slider = find("[data-speed]", document, HTMLInputElement);

  function readSpeed() {
    const speed = SPEEDS[slider.valueAsNumber];
    slider.title = t("replay-speed-value", { speed });
    setAria(slider, "valuetext", slider.title);
    onSpeed(speed);
  }

  slider.max = String(SPEEDS.length - 1);
  let isChosen = false;
  let suggested = 0;
  slider.oninput = () => {
    isChosen = true;
    readSpeed();
  };
  return (/** @type {number} */ wanted) => {
    if (isChosen || wanted === suggested) return;
    suggested = wanted;
    slider.value = String(SPEEDS.findLastIndex((speed) => speed <= wanted));
    readSpeed();
  };
}
