// The presenter view of a replay. It has an address of its own, so a reload stays in it and Back leaves it.

import { nextSlide, previousSlide } from "../model/replay/slides.js";
import { findAll } from "../platform/dom.js";
import { PresenterControls, USUAL_SHOWING } from "../ui/replay/presenter.js";

/**
 * @typedef {object} Presentation
 * @property {(position: number) => boolean} [isMove] For steps that are lines of code: whether the presenter stops there.
 * @property {(position: number) => boolean} [needsCandidates]
 */

const PARAMETER = "present";

export class Presenter {
  isOn = false;
  /** @type {import("../model/replay/slides.js").Stage} */
  #stage = "question";
  #switches = { showsCandidates: false, stopsAtEveryLine: false };
  /** What the page says about the position that it starts from. */
  #startNotes = findAll("[data-start-notes]")[0]?.textContent?.trim() ?? "";
  /** Whether Back has been asked for and has not happened yet. A second one would leave the page. */
  #isLeaving = false;
  #controls;
  #replayer;
  /** @type {import("../model/replay/slides.js").Deck} */
  #deck;

  /**
   * @param {Presentation} presentation @param {import("../model/replay/replayer.js").Replayer} replayer
   * @param {() => void} onChange
   */
  constructor({ isMove, needsCandidates }, replayer, onChange) {
    this.#replayer = replayer;
    this.#deck = {
      length: replayer.length,
      isStop: (position) => this.#switches.stopsAtEveryLine || (isMove?.(position) ?? true),
      needsCandidates: (position) => !this.#switches.showsCandidates && Boolean(needsCandidates?.(position)),
    };
    if (findAll("[data-present]").length === 0) return;

    const followAddress = () => {
      if (this.#followAddress()) onChange();
    };
    const enter = () => {
      if (!this.isOn) history.pushState({ ...history.state, cameToPresent: true }, "", addressWith(true));
      followAddress();
    };
    this.#controls = new PresenterControls({ hasLines: Boolean(isMove) }, enter, (action) => {
      this.#act(action);
      onChange();
    });
    addEventListener("popstate", followAddress);
    this.#followAddress();
  }

  /** @returns {import("../ui/replay/presenter.js").Showing} */
  get showing() {
    if (!this.isOn) return USUAL_SHOWING;
    const showsCandidates = this.#switches.showsCandidates || this.#stage === "candidates";
    return { isAsking: Boolean(this.question), candidates: showsCandidates ? "all" : "none" };
  }

  /** @returns {import("../model/replay/replayer.js").Entry | undefined} */
  get question() {
    const { position, state } = this.#replayer;
    if (!this.isOn || state === "finished" || (this.#stage === "answer" && position > 0)) return undefined;
    const notes = position === 0 ? this.#startNotes : "";
    const text = this.#stage === "candidates" ? "This one takes candidates. Here they are." : notes;
    return { kind: "question", name: "What happens next?", text };
  }

  /** After a jump to a step. */
  reveal() {
    this.#stage = this.#replayer.position > 0 ? "answer" : "question";
  }

  /** Returns whether the view changed. */
  #followAddress() {
    const isOn = new URLSearchParams(location.search).has(PARAMETER);
    this.#isLeaving = false;
    if (isOn === this.isOn) return false;
    this.isOn = isOn;
    this.#stage = "question";
    this.#replayer.pause();
    this.#controls?.setOn(isOn);
    return true;
  }

  /** @param {import("../ui/replay/presenter.js").Action} action */
  #act(action) {
    if (action === "candidates") this.#switches.showsCandidates = !this.#switches.showsCandidates;
    if (action === "lines") this.#switches.stopsAtEveryLine = !this.#switches.stopsAtEveryLine;
    if (action === "leave") this.#leave();
    if (action === "next" || action === "back") {
      const slide = { position: this.#replayer.position, stage: this.question ? this.#stage : "answer" };
      const { position, stage } = (action === "next" ? nextSlide : previousSlide)(slide, this.#deck);
      this.#replayer.seek(position);
      this.#stage = stage;
    }
    this.#controls?.drawSwitches(this.#switches);
  }

  #leave() {
    if (this.#isLeaving) return;
    if (history.state?.cameToPresent) {
      this.#isLeaving = true;
      history.back();
    } else {
      history.replaceState(history.state, "", addressWith(false));
      this.#followAddress();
    }
  }
}

/** @param {boolean} isPresenting */
function addressWith(isPresenting) {
  const address = new URL(location.href);
  if (isPresenting) address.searchParams.set(PARAMETER, "1");
  else address.searchParams.delete(PARAMETER);
  return address;
}
