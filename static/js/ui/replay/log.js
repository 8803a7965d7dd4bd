// The list of steps. It holds one page of them at a time, so that 50,000 stay as smooth as 50.

import { button, make, setAria } from "../../platform/dom.js";
import { t } from "../../text.js";

/** @typedef {import("../../model/replay/replayer.js").Entry} Entry */
/**
 * @typedef {object} LoggedSteps
 * @property {number[]} positions The steps that the log lists, in order.
 * @property {(position: number) => Entry} entryAt
 * @property {(position: number) => void} [onShow] Called with the first step of each page that is shown.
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
  /** Of the latest listed step that has been taken, or -1. */
  #index = -1;

  /** @param {HTMLElement} element @param {LoggedSteps} steps @param {(position: number) => void} jump */
  constructor(element, steps, jump) {
    this.element = element;
    this.steps = steps;
    this.jump = jump;
    element.addEventListener("keydown", (event) => {
      const shift = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      const index = this.#rows.findIndex((row) => row === event.target);
      if (!shift || index < 0) return;
      event.preventDefault();
      jump(steps.positions[this.#pageStart + index + shift] ?? steps.positions[this.#pageStart + index]);
      this.#current?.focus();
    });
  }

  /** @param {number} position */
  follow(position) {
    this.#index = this.steps.positions.findLastIndex((listed) => listed <= position);
    this.#showPage(Math.floor(Math.max(0, this.#index) / PAGE_SIZE) * PAGE_SIZE);
    const row = this.#markCurrent();
    const fold = row?.parentElement instanceof HTMLDetailsElement ? row.parentElement : null;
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

  /** For texts that have arrived since the page was drawn. The rows stay, and so does the focus. */
  refreshTexts() {
    const { positions, entryAt, onShow } = this.steps;
    this.#rows.forEach((row, index) => row.lastChild?.replaceWith(textOf(entryAt(positions[this.#pageStart + index]))));
    onShow?.(positions[this.#pageStart]);
  }

  /** The entries share one tab stop, and the arrow keys move among them. */
  #markCurrent() {
    for (const row of [this.#current, this.#rows[0]]) {
      if (!row) continue;
      setAria(row, "current", null);
      row.tabIndex = -1;
    }
    this.#current = this.#rows[this.#index - this.#pageStart];
    if (this.#current) setAria(this.#current, "current", "step");
    const tabStop = this.#current ?? this.#rows[0];
    if (tabStop) tabStop.tabIndex = 0;
    return this.#current;
  }

  /** @param {number} start */
  #showPage(start) {
    if (start === this.#pageStart) return;
    this.#pageStart = start;
    const { positions, entryAt, onShow } = this.steps;
    const entries = positions.slice(start, start + PAGE_SIZE).map(entryAt);
    this.#rows = entries.map((entry, index) => this.#row(entry, positions[start + index]));
    onShow?.(positions[start]);
    const earlier = start > 0 ? [this.#pageButton(t("replay-earlier"), start - PAGE_SIZE)] : [];
    const later = start + PAGE_SIZE < positions.length ? [this.#pageButton(t("replay-later"), start + PAGE_SIZE)] : [];
    this.element.replaceChildren(...earlier, ...foldRuns(entries, this.#rows, start), ...later);
  }

  /** @param {Entry} entry @param {number} position */
  #row(entry, position) {
    const properties = { className: `entry kind ${entry.kind}`, tabIndex: -1, onclick: () => this.jump(position) };
    return make("button", properties, make("span", {}, String(position)), textOf(entry));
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

/** @param {Entry} entry */
const textOf = ({ name, text }) => make("span", {}, make("b", {}, name), ` ${text}`);

/** @param {Entry[]} entries @param {HTMLElement[]} rows @param {number} start */
function foldRuns(entries, rows, start) {
  const parts = [];
  for (let from = 0; from < rows.length;) {
    let to = from + 1;
    while (entries[from].folds && entries[to]?.folds) to += 1;
    const run = rows.slice(from, to);
    const summary = t("replay-fold", { count: run.length, first: String(start + from + 1), last: String(start + to) });
    if (run.length >= MIN_FOLD_LENGTH) parts.push(make("details", {}, make("summary", {}, summary), ...run));
    else parts.push(...run);
    from = to;
  }
  return parts;
}
