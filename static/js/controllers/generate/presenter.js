// The presenter view of a replay. It has an address of its own, so a reload stays in it and Back leaves it.

import { nextSlide, previousSlide } from "../../model/replay/slides.js";
import { findAll } from "../../platform/dom.js";
import { loadForTab, storeForTab } from "../../platform/storage.js";
import { t } from "../../text.js";
import { PresenterControls, USUAL_SHOWING } from "../../ui/replay/presenter.js";

/**
 * @typedef {object} Presentation
 * @property {(position: number) => boolean} [isMove] For steps that are lines of code: whether the presenter stops there.
 * @property {(position: number) => boolean} [needsCandidates]
 * @property {(position: number) => number | undefined} [nextSetback] The next step at which a digit has to go back.
 * @property {(position: number, isAsking: boolean) => string} [statusAt]
 * @property {boolean} [hasMistakes] Whether the first board has wrong digits.
 * @property {boolean} [isContinuous] Whether Next starts and pauses the replay, Back rewinds it, and nothing is asked.
 */

const PARAMETER = "present";
const SWITCHES_KEY = "saga.presenter";

export class Presenter {
  isOn = false;
  /** @type {import("../../model/replay/slides.js").Stage} */
  #stage = "question";
  /** @type {{showsCandidates: boolean, stopsAtEveryLine: boolean}} */
  #switches = { showsCandidates: false, stopsAtEveryLine: false, ...JSON.parse(loadForTab(SWITCHES_KEY) ?? "{}") };
  /** What the page says about the position that it starts from. */
  #startNotes = findAll("[data-start-notes]")[0]?.textContent?.trim() ?? "";
  /** Whether Back has been asked for and has not happened yet. A second one would leave the page. */
  #isLeaving = false;
  #controls;
  #presentation;
  #replayer;
  /** @type {import("../../model/replay/slides.js").Deck} */
  #deck;

  /**
   * @param {Presentation} presentation @param {import("../../model/replay/replayer.js").Replayer} replayer
   * @param {{onChange: () => void, onPlayOrPause: () => void}} callbacks
   */
  constructor(presentation, replayer, { onChange, onPlayOrPause }) {
    const { isMove, nextSetback, hasMistakes, isContinuous } = presentation;
    this.#presentation = presentation;
    this.#replayer = replayer;
    this.#deck = {
      length: replayer.length,
      isStop: (position) => this.#switches.stopsAtEveryLine || (isMove?.(position) ?? true),
      needsPrompt: (position) => (position === 1 && Boolean(hasMistakes)) || this.#lacksCandidates(position),
    };
    if (findAll("[data-present]").length === 0) return;

    const followAddress = () => {
      if (this.#followAddress()) onChange();
    };
    const enter = () => {
      if (!this.isOn) history.pushState({ ...history.state, cameToPresent: true }, "", addressWith(true));
      if (isContinuous) replayer.seek(0);
      followAddress();
    };
    /** @type {import("../../ui/replay/presenter.js").Action[]} */
    const lacking = isContinuous ? ["candidates"] : [];
    if (!isMove) lacking.push("lines");
    if (!nextSetback) lacking.push("skip");
    this.#controls = new PresenterControls(lacking, enter, (action) => {
      if (isContinuous && action === "next" && replayer.state !== "finished") return onPlayOrPause();
      if (isContinuous && (action === "next" || action === "back")) replayer.seek(0);
      else this.#act(action);
      onChange();
    });
    addEventListener("popstate", followAddress);
    this.#followAddress();
  }

  /** @returns {import("../../ui/replay/presenter.js").Showing} */
  get showing() {
    if (!this.isOn) return USUAL_SHOWING;
    const isPrompted = this.#stage === "prompt" && this.#lacksCandidates(this.#replayer.position + 1);
    const candidates = this.#switches.showsCandidates || isPrompted ? "all" : "none";
    return { isAsking: Boolean(this.question), candidates, hidesMistakes: this.#stage === "question" };
  }

  /** @returns {import("../../model/replay/replayer.js").Entry | undefined} */
  get question() {
    const { position, state } = this.#replayer;
    const { hasMistakes, isContinuous } = this.#presentation;
    if (!this.isOn || isContinuous || state === "finished" || this.#stage === "answer") return undefined;
    const ask = (/** @type {string} */ text, name = t("presenter-ask-next")) => ({ kind: "question", name, text });
    if (position === 0 && hasMistakes) {
      return this.#stage === "prompt" ? ask(this.#startNotes) : ask("", t("presenter-ask-mistakes"));
    }
    return ask(this.#stage === "prompt" ? t("presenter-ask-candidates") : "");
  }

  /** After a jump to a step. */
  reveal() {
    this.#stage = this.#replayer.position > 0 ? "answer" : "question";
  }

  draw() {
    const status = this.#presentation.statusAt?.(this.#replayer.position, Boolean(this.question));
    if (this.isOn) this.#controls?.draw(this.#switches, status ?? "");
  }

  /** @param {number} position */
  #lacksCandidates(position) {
    return !this.#switches.showsCandidates && Boolean(this.#presentation.needsCandidates?.(position));
  }

  /** Returns whether the view changed. */
  #followAddress() {
    const isOn = new URLSearchParams(location.search).get(PARAMETER) === "1";
    this.#isLeaving = false;
    if (isOn === this.isOn) return false;
    this.isOn = isOn;
    this.#stage = "question";
    this.#replayer.pause();
    this.#controls?.setOn(isOn);
    return true;
  }

  /** @param {import("../../ui/replay/presenter.js").Action} action */
  #act(action) {
    if (action === "candidates") this.#switches.showsCandidates = !this.#switches.showsCandidates;
    if (action === "lines") this.#switches.stopsAtEveryLine = !this.#switches.stopsAtEveryLine;
    if (action === "leave") this.#leave();
    if (action === "skip") this.#skip();
    if (action === "next" || action === "back") {
      const slide = { position: this.#replayer.position, stage: this.question ? this.#stage : "answer" };
      const { position, stage } = (action === "next" ? nextSlide : previousSlide)(slide, this.#deck);
      this.#replayer.seek(position);
      this.#stage = stage;
    }
    storeForTab(SWITCHES_KEY, JSON.stringify(this.#switches));
  }

  /** Goes to the question before the next setback, or past the one that is being asked about. */
  #skip() {
    const setback = this.#presentation.nextSetback?.(this.#replayer.position + 1);
    if (setback === undefined) return;
    this.#replayer.seek(setback - 1);
    this.#stage = "question";
  }

  #leave() {
    if (this.#isLeaving) return;
    const origin = findAll("[data-presented-from]")[0]?.getAttribute("href");
    if (history.state?.cameToPresent) {
      this.#isLeaving = true;
      history.back();
    } else if (origin) {
      location.replace(origin);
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
