// The pupils' cards in the teacher's live view.

import { announce, find, findAll, make, setText } from "../platform/dom.js";
import { t } from "../text.js";

/**
 * @typedef {object} RosterUpdate
 * @property {number[]} order The ids of all pupils.
 * @property {Record<string, string>} cards The cards that changed, by id, as the server's own escaped HTML.
 * @property {string} summary
 */

export class Roster {
  #element = find("[data-roster]");
  #connectionSign = find("[data-live]");
  /** Updates wait here while a pointer is down, so that a card never moves during a click. @type {RosterUpdate[] | null} */
  #deferred = null;

  constructor() {
    this.#element.onpointerdown = () => (this.#deferred ??= []);
    for (const release of ["pointerup", "pointercancel", "contextmenu"]) {
      // The timeout lets the click happen first.
      addEventListener(release, () => setTimeout(() => this.#applyDeferred()));
    }
  }

  /** @param {boolean} isConnected */
  showConnection(isConnected) {
    setText(this.#connectionSign, isConnected ? t("watching-connected") : t("watching-reconnecting"));
    this.#connectionSign.classList.toggle("is-troubled", !isConnected);
  }

  /** @param {RosterUpdate} update */
  update(update) {
    if (this.#deferred) this.#deferred.push(update);
    else this.#apply(update);
  }

  #applyDeferred() {
    for (const update of this.#deferred ?? []) this.#apply(update);
    this.#deferred = null;
  }

  /** @param {RosterUpdate} update */
  #apply({ order, cards, summary }) {
    const element = this.#element;
    const focused = element.contains(document.activeElement) ? document.activeElement : null;
    const cardsById = new Map(findAll("[data-pupil]", element).map((card) => [Number(card.dataset.pupil), card]));

    for (const [id, html] of Object.entries(cards)) {
      const card = find("li", make("template", { innerHTML: html }).content);
      const old = cardsById.get(Number(id));
      const becameStuck = card.matches(".is-stuck") && !old?.matches(".is-stuck");
      if (becameStuck) announce(t("watching-stuck", { name: find("bdi", card).textContent ?? "" }));
      old?.replaceWith(card);
      cardsById.set(Number(id), card);
    }

    const ordered = order.flatMap((id) => cardsById.get(id) ?? []);
    const { children } = element;
    const isInOrder = ordered.length === children.length && ordered.every((card, index) => card === children[index]);
    if (!isInOrder) element.replaceChildren(...ordered);

    if (focused && document.activeElement !== focused) restoreFocus(focused, cardsById);
    setText(find("[data-summary]"), summary);
  }
}

/** Focuses the same link in the pupil's new card. @param {Element} oldLink @param {Map<number, HTMLElement>} cardsById */
function restoreFocus(oldLink, cardsById) {
  const card = cardsById.get(Number(oldLink.closest("li")?.dataset.pupil));
  if (!card) return;
  const selector = oldLink.closest("h3") ? "h3 a" : ".to-solver";
  const link = findAll(selector, card)[0] ?? find("a", card);
  link.focus({ preventScroll: true });
}
