// Follows what the teacher changes while a pupil plays: the class closing, the pupil's name, the help allowed.

import { classNews } from "../model/class-news.js";
import { drawPupilName, drawStopReason } from "../ui/play/pupil.js";

/** @typedef {import("../model/sync/protocol.js").AllowedHelp} AllowedHelp */
/** @typedef {import("../model/sync/protocol.js").PupilState} PupilState */

const CLOSED = "Your teacher has closed this class. Your work is kept.";

export class ClassroomController {
  /** Why the pupil cannot play on, if they cannot. @type {string | null} */
  stopReason = null;
  #settings;
  #onNews;

  /** @param {PupilState} pupil @param {AllowedHelp} help @param {(news: string) => void} onNews */
  constructor({ name }, help, onNews) {
    this.#settings = { name, help };
    this.#onNews = onNews;
  }

  /** @param {PupilState} pupil @param {AllowedHelp} help */
  receive({ name, closed }, help) {
    const news = classNews(this.#settings, { name, help });
    this.#settings = { name, help };
    drawPupilName(name);
    this.stop(closed ? CLOSED : null);
    if (news) this.#onNews(news);
  }

  /** @param {string | null} reason Null lets the pupil play on. */
  stop(reason) {
    this.stopReason = reason;
    drawStopReason(reason);
  }
}
