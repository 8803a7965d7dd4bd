// The panel in which hints and checks speak. It never covers the board.

import { announce, icon, make } from "../dom.js";

/** More than fits under the palette on a small phone. */
const LONG_TEXT = 105;

export class Advice {
  /** @param {HTMLElement} element @param {import("./table.js").Table} table */
  constructor(element, table) {
    this.element = element;
    this.table = table;
  }

  /** @param {string | HTMLElement} title @param {string} text @param {HTMLElement[]} actions */
  show(title, text, actions = []) {
    const { element } = this;
    const hadFocus = element.contains(document.activeElement);
    const close = make(
      "button",
      { className: "tool", ariaLabel: "Close", onclick: () => this.table.helper.close() },
      icon("xmark"),
    );
    const [heading, body] = [make("h2", {}, title), make("p", {}, text)];
    element.replaceChildren(make("div", { className: "advice-head" }, heading, close), body);
    if (actions.length > 0) element.append(make("div", { className: "button-row" }, ...actions));
    element.hidden = false;
    element.classList.toggle("is-long", text.length > LONG_TEXT);
    // A long chain scrolls, which takes a tab stop.
    if (body.scrollHeight > body.clientHeight + 1) body.tabIndex = 0;
    if (hadFocus) (actions[0] ?? close).focus({ preventScroll: true });
    // On a small phone, the navbar and hero make room for the panel below the board.
    const hidden = element.getBoundingClientRect().bottom + 4 - innerHeight;
    const stage = this.table.board.element;
    const isBeside = stage.getBoundingClientRect().right <= element.getBoundingClientRect().left;
    if (hidden > 0)
      scrollBy(0, isBeside && innerHeight < 480 ? hidden : Math.min(hidden, stage.getBoundingClientRect().top - 2));
    announce(`${heading.textContent}. ${text}`);
  }

  hide() {
    const hadFocus = this.element.contains(document.activeElement);
    this.element.hidden = true;
    if (hadFocus) this.table.focusBoard();
  }
}
