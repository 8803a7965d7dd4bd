// Puts the server's look back over a game into the win dialog.

import { findAll } from "../../platform/dom.js";
import { fetchPage } from "../../platform/pages.js";

const RETRY_MS = 5000;

export class ReviewLoader {
  /** A pupil's page has none. */
  #place = findAll("[data-review-place]").at(0);
  #isAsked = false;
  #retryTimer = 0;

  /** Call this once the server has the win. */
  async load() {
    if (this.#isAsked || !this.#place?.closest("dialog")?.open) return;
    this.#isAsked = true;
    const answer = await fetchPage(this.#place.dataset.reviewPlace ?? "");
    const review = answer?.page.querySelector("[data-review]");
    if (this.#isAsked && review?.children.length) this.#place.replaceChildren(review);
    const hasFailed = !answer || answer.status >= 500;
    if (!this.#isAsked || !hasFailed) return;
    // No save follows a win, so nothing else would ask again. Closing the dialog ends the tries.
    this.clear();
    this.#retryTimer = window.setTimeout(() => void this.load(), RETRY_MS);
  }

  clear() {
    clearTimeout(this.#retryTimer);
    this.#isAsked = false;
    this.#place?.replaceChildren();
  }
}
