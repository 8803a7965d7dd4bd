// The line under a killer's keys: what remains of the selected cage's sum and, on request, the ways to make it.

import { combinations, restOf } from "../../model/cages.js";
import { announce, find, setAria, setText } from "../../platform/dom.js";

/** @typedef {import("../../model/cages.js").Cage} Cage */
/** @typedef {import("../../model/game.js").Game} Game */

export class CageBar {
  #rest = find("[data-cage-rest]");
  #button = find("[data-action=combinations]");
  #combinations = find("[data-combinations]");
  #isOpen = false;

  /** @param {Game} game @param {number[]} selected @param {boolean} mayList A class without hints does its own adding. */
  draw(game, selected, mayList) {
    const cages = new Set(selected.map((cell) => game.layout.cageOf(cell)));
    const cage = cages.size === 1 ? [...cages][0] : undefined;
    const withoutCage = selected.length === 1 ? "This cell is in no cage." : "Pick a cell to see its cage.";
    setText(this.#rest, cage ? restText(cage, game.digits) : withoutCage);
    this.#button.hidden = !mayList;
    setAria(this.#button, "pressed", this.#isOpen);
    const ways = cage && mayList ? combinationsText(cage, game) : "";
    setText(this.#combinations, ways);
    this.#combinations.hidden = !this.#isOpen || !ways;
  }

  /** @param {() => void} redraw */
  toggle(redraw) {
    this.#isOpen = !this.#isOpen;
    redraw();
    announce(`${this.#rest.textContent} ${this.#combinations.hidden ? "" : this.#combinations.textContent}`);
  }
}

/** @param {Cage} cage @param {number[]} digits */
function restText(cage, digits) {
  const { sum, cells } = cage;
  const { blanks, rest } = restOf(cage, digits);
  const room = blanks === 1 ? "1 cell" : `${blanks} cells`;
  if (rest < 0) return `Cage of ${sum}: ${-rest} too much.`;
  if (blanks === 0) return rest === 0 ? `Cage of ${sum}: it adds up.` : `Cage of ${sum}: ${rest} too little.`;
  return blanks === cells.length ? `Cage of ${sum}, in ${room}.` : `Cage of ${sum}: ${rest} left for ${room}.`;
}

/** Empty for a full cage. @param {Cage} cage @param {Game} game */
function combinationsText(cage, { digits, layout }) {
  const { blanks, rest } = restOf(cage, digits);
  if (blanks === 0) return "";
  const unused = layout.digits.filter((digit) => !cage.cells.some((cell) => digits[cell] === digit));
  const ways = combinations(unused, blanks, rest).map((way) => way.join("+"));
  return ways.length > 0 ? ways.join(", ") : "No different digits make that.";
}
