// Puts the server's look back over a game into the win dialog.

import { findAll } from "../platform/dom.js";
import { fetchPage } from "../platform/pages.js";

export class ReviewLoader {
  /** A pupil's page has none. */
  #place = findAll("[data-review-place]").at(0);
  #isAsked = false;

  /** Call this once the server has the win. */
  async load() {
    if (this.#isAsked || !this.#place?.closest("dialog")?.open) return;
    this.#isAsked = true;
    const answer = await fetchPage(this.#place.dataset.reviewPlace ?? "");
    const review = answer?.page.querySelector("[data-review]");
    if (this.#isAsked && review?.children.length) this.#place.replaceChildren(review);
    // The next reply to a save tries again.
    if (!answer) this.#isAsked = false;
  }

  clear() {
    this.#isAsked = false;
    this.#place?.replaceChildren();
  }
}
