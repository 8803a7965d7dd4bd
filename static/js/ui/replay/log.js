// The list of steps. It holds one page of them at a time, so that 50,000 stay as smooth as 50.

import { button, make, setAria } from "../../platform/dom.js";

/**
 * @typedef {object} Entry
 * @property {string} kind The class that gives it its color and symbol.
 * @property {string} name
 * @property {string} text
 * @property {boolean} [folds] Whether a run of such entries folds up in the log.
 * @property {string | null} [lesson]
 */

const PAGE_SIZE = 150;
const MIN_FOLD_LENGTH = 3;

export class StepLog {
  #pageStart = -1;
  /** @type {HTMLElement[]} */
  #rows = [];
  /** @type {HTMLElement | undefined} */
  #current;
  /** A fold that was opened only to show the current step. @type {HTMLDetailsElement | null} */
  #openedFold = null;
  #position = 0;

  /** @param {HTMLElement} element @param {Entry[]} entries @param {(position: number) => void} jump */
  constructor(element, entries, jump) {
    this.element = element;
    this.entries = entries;
    this.jump = jump;
    element.addEventListener("keydown", (event) => {
      const shift = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      const index = this.#rows.findIndex((row) => row === event.target);
      if (!shift || index < 0) return;
      event.preventDefault();
      jump(Math.max(1, this.#pageStart + index + 1 + shift));
      this.#current?.focus();
    });
  }

  /** @param {number} position */
  follow(position) {
    this.#position = position;
    this.#showPage(Math.floor(Math.max(0, position - 1) / PAGE_SIZE) * PAGE_SIZE);
    const row = this.#markCurrent();
    const fold = row?.closest("details") ?? null;
    if (this.#openedFold && this.#openedFold !== fold) {
      this.#openedFold.open = false;
      this.#openedFold = null;
    }
    if (fold && !fold.open) {
      fold.open = true;
      this.#openedFold = fold;
    }

    // Only the log scrolls, never the page.
    const { scrollTop, clientHeight } = this.element;
    const top = row?.offsetTop ?? 0;
    if (top < scrollTop || top + (row?.offsetHeight ?? 0) > scrollTop + clientHeight)
      this.element.scrollTop = top - clientHeight / 4;
  }

  /** The entries share one tab stop, and the arrow keys move among them. */
  #markCurrent() {
    for (const row of [this.#current, this.#rows[0]]) {
      if (!row) continue;
      setAria(row, "current", null);
      row.tabIndex = -1;
    }
    this.#current = this.#rows[this.#position - 1 - this.#pageStart];
    if (this.#current) setAria(this.#current, "current", "step");
    const tabStop = this.#current ?? this.#rows[0];
    if (tabStop) tabStop.tabIndex = 0;
    return this.#current;
  }

  /** @param {number} start */
  #showPage(start) {
    if (start === this.#pageStart) return;
    this.#pageStart = start;
    const entries = this.entries.slice(start, start + PAGE_SIZE);
    this.#rows = entries.map((entry, index) => this.#row(entry, start + index + 1));
    const earlier = start > 0 ? [this.#pageButton("Earlier steps", start - PAGE_SIZE)] : [];
    const later = start + PAGE_SIZE < this.entries.length ? [this.#pageButton("Later steps", start + PAGE_SIZE)] : [];
    this.element.replaceChildren(...earlier, ...foldRuns(entries, this.#rows, start), ...later);
  }

  /** @param {Entry} entry @param {number} position */
  #row({ kind, name, text }, position) {
    const properties = { className: `entry kind ${kind}`, tabIndex: -1, onclick: () => this.jump(position) };
    return make(
      "button",
      properties,
      make("span", {}, String(position)),
      make("span", {}, make("b", {}, name), ` ${text}`),
    );
  }

  /** @param {string} label @param {number} start */
  #pageButton(label, start) {
    return button(label, () => {
      this.#showPage(start);
      this.#markCurrent();
      this.element.scrollTop = 0;
      this.element.querySelector("button")?.focus();
    });
  }
}

/** @param {Entry[]} entries @param {HTMLElement[]} rows @param {number} start */
function foldRuns(entries, rows, start) {
  const parts = [];
  for (let from = 0; from < rows.length;) {
    let to = from + 1;
    while (entries[from].folds && entries[to]?.folds) to += 1;
    const run = rows.slice(from, to);
    const summary = `${run.length} singles (steps ${start + from + 1} to ${start + to})`;
    if (run.length >= MIN_FOLD_LENGTH) parts.push(make("details", {}, make("summary", {}, summary), ...run));
    else parts.push(...run);
    from = to;
  }
  return parts;
}
