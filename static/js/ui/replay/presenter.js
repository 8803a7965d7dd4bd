// The presenter view's buttons and keys. The style sheet lays the page out for it.

import { find, findAll, isKeyHandledElsewhere, setAria, setText } from "../../platform/dom.js";
import { guard } from "../stray-presses.js";

/**
 * How a step is to be drawn.
 * @typedef {object} Showing
 * @property {boolean} isAsking The step is over and is not marked, because the audience looks for the next one.
 * @property {"usual" | "none" | "all"} candidates
 * @property {boolean} [hidesMistakes] The audience looks for wrong digits.
 */
/** @typedef {"back" | "next" | "skip" | "candidates" | "lines" | "screen" | "leave"} Action */

/** @type {Showing} */
export const USUAL_SHOWING = { isAsking: false, candidates: "usual" };

/** Clickers send the page keys or the arrows. @type {Record<string, Action>} */
const KEYS = {
  pagedown: "next",
  arrowright: "next",
  arrowdown: "next",
  " ": "next",
  enter: "next",
  pageup: "back",
  arrowleft: "back",
  arrowup: "back",
  backspace: "back",
  s: "skip",
  c: "candidates",
  l: "lines",
  f: "screen",
  escape: "leave",
};

/** @param {Action} action */
const buttonFor = (action) => find(`[data-presenter=${action}]`);

export class PresenterControls {
  #isOn = false;

  /** @param {Action[]} lacking What this replay has no use for. @param {() => void} onEnter @param {(action: Action) => void} onAction */
  constructor(lacking, onEnter, onAction) {
    for (const action of lacking) buttonFor(action).hidden = true;
    buttonFor("screen").hidden = !document.fullscreenEnabled;
    find("[data-present]").onclick = onEnter;
    for (const control of findAll("[data-presenter]")) {
      const action = /** @type {Action} */ (control.dataset.presenter);
      control.onclick = () => (action === "screen" ? toggleFullScreen() : onAction(action));
    }
    // After a click on another button, Space must still go on.
    document.addEventListener("click", ({ detail }) => {
      if (this.#isOn && detail > 0) buttonFor("next").focus({ preventScroll: true });
    });
    document.addEventListener("keydown", (event) => {
      const action = this.#isOn ? actionOf(event) : undefined;
      if (!action || buttonFor(action).hidden) return;
      event.preventDefault();
      // A key that is held down must not run through the answers.
      if (!event.repeat) buttonFor(action).click();
    });
  }

  /** @param {boolean} isOn */
  setOn(isOn) {
    if (isOn === this.#isOn) return;
    this.#isOn = isOn;
    document.body.classList.toggle("is-presenting", isOn);
    (isOn ? buttonFor("next") : find("[data-present]")).focus({ preventScroll: true });
    scrollTo(0, 0);
    // The second half of a double click must not reveal a step.
    if (isOn) guard(find(".presenter-controls"));
    if (!isOn && document.fullscreenElement) toggleFullScreen();
  }

  /** @param {{showsCandidates: boolean, stopsAtEveryLine: boolean}} switches @param {string} status */
  draw({ showsCandidates, stopsAtEveryLine }, status) {
    setText(find("[data-presenter-status]"), status);
    setAria(buttonFor("candidates"), "pressed", showsCandidates);
    setAria(buttonFor("lines"), "pressed", stopsAtEveryLine);
  }
}

/** @param {KeyboardEvent} event */
function actionOf(event) {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  const pressesControl = [" ", "Enter"].includes(key) && target instanceof Element && target.closest("button, a");
  if (ctrlKey || metaKey || altKey || pressesControl || isKeyHandledElsewhere(event)) return undefined;
  return KEYS[key.toLowerCase()];
}

function toggleFullScreen() {
  // The view works in a window too, so a refusal needs no message.
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => {},
  );
}
