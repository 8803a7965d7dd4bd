// Follows what the teacher changes while a pupil plays: closing, pausing, the name, the clock and the help.

import { classNews } from "../model/class-news.js";
import { drawClockRule, drawPupilName, drawStopReason } from "../ui/play/pupil.js";

/** @typedef {import("../model/sync/protocol.js").AllowedHelp} AllowedHelp */
/** @typedef {import("../model/sync/protocol.js").PupilState} PupilState */

const CLOSED = "Your teacher has closed this class or assignment. Your work is kept.";
const PAUSED = "Paused. Look at your teacher.";
const TAKEN_BACK = "Your teacher has taken this puzzle back.";
const UNAUTHORIZED = 401;
const NOT_FOUND = 404;
/** A paused board asks this often, so that everyone starts again together. */
const PAUSE_POLL_MS = 2000;

export class ClassroomController {
  /** Why the pupil cannot play on, if they cannot. @type {string | null} */
  stopReason = null;
  #settings;
  #onNews;

  /**
   * @param {PupilState} pupil @param {AllowedHelp} help
   * @param {{onNews: (news: string) => void, refresh: () => void}} callbacks
   */
  constructor(pupil, help, { onNews, refresh }) {
    this.#settings = { name: pupil.name, help };
    this.#onNews = onNews;
    this.receive(pupil, help);
    setInterval(() => this.stopReason === PAUSED && !document.hidden && refresh(), PAUSE_POLL_MS);
  }

  /** @param {PupilState} pupil @param {AllowedHelp} help */
  receive({ name, closed, paused, hides_clock }, help) {
    const news = classNews(this.#settings, { name, help });
    this.#settings = { name, help };
    drawPupilName(name);
    drawClockRule(hides_clock);
    if (closed) this.stop(CLOSED);
    else this.stop(paused ? PAUSED : null);
    if (news) this.#onNews(news);
  }

  /** @param {number} status @param {string} message */
  receiveRefusal(status, message) {
    if (status === UNAUTHORIZED) this.stop(message);
    if (status === NOT_FOUND) this.stop(TAKEN_BACK);
  }

  /** @param {string | null} reason Null lets the pupil play on. */
  stop(reason) {
    this.stopReason = reason;
    drawStopReason(reason);
  }
}
