// The line under a killer's keys: what remains of the selected cage's sum and, on request, the ways to make it.

import { combinations, restOf } from "../../model/cages.js";
import { announce, find, setAria, setText } from "../../platform/dom.js";
import { commas, t } from "../../text.js";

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
    const withoutCage = selected.length === 1 ? t("sum-no-cage") : t("play-board-pick-cage");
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

  if (rest < 0) return t("sum-over", { sum, excess: -rest });
  if (blanks === 0) return rest === 0 ? t("sum-right", { sum }) : t("sum-under", { sum, rest });
  return blanks === cells.length ? t("sum-empty", { sum, blanks }) : t("sum-left", { sum, rest, blanks });
}

/** Empty for a full cage. @param {Cage} cage @param {Game} game */
function combinationsText(cage, { digits, layout }) {
  const { blanks, rest } = restOf(cage, digits);
  if (blanks === 0) return "";
  const unused = layout.digits.filter((digit) => !cage.cells.some((cell) => digits[cell] === digit));
  const ways = combinations(unused, blanks, rest).map((way) => way.join("+"));
  return ways.length > 0 ? commas(ways) : t("sum-no-way");
}
