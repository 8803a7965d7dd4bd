// Hints for young players. They point at colors and ask, and they use no coordinates.

import { signName } from "./shapes.js";

/** @typedef {import("./steps.js").Step} Step */

export class SimpleWords {
  /** @param {boolean} usesShapes */
  constructor(usesShapes) {
    this.usesShapes = usesShapes;
    this.noun = usesShapes ? "shape" : "number";
    // "Square" is one of the shapes.
    this.place = usesShapes ? "space" : "square";
  }

  /** @param {Step} step @param {import("./steps.js").Unit[]} units Those that are shaded yellow. */
  question({ technique, placements = [] }, [unit]) {
    const { noun, place } = this;
    if (technique === "full-house") return `Which ${noun} is missing in the yellow ${unit.kind}?`;
    if (technique === "hidden-single")
      return `Where can the ${this.#name(placements[0])} go in the yellow ${unit.kind}?`;
    if (technique === "naked-single") {
      return `Which ${noun} fits at the question mark? It is the only one that is not on a yellow ${place}.`;
    }
    return unit
      ? `This one is tricky. What do you notice in the yellow ${place}s?`
      : "This one is tricky. Want to see it?";
  }

  /** @param {Step} step */
  answer({ technique, placements = [], eliminations = [], units = [] }) {
    const { noun, place } = this;
    if (eliminations.length > 0) {
      const names = [...new Set(eliminations.map((mark) => `the ${this.#name(mark)}`))];
      const removed = new Intl.ListFormat("en").format(names);
      return `The colored ${place}s work together. They keep ${removed} out wherever you see a red line.`;
    }
    const name = this.#name(placements[0]);
    if (technique === "full-house") return `Only the ${name} is missing. It goes at the question mark.`;
    if (technique === "hidden-single") {
      return `The ${name} is blocked from every other ${place} of this ${units[0].kind}. So it goes at the question mark.`;
    }
    if (technique === "naked-single")
      return `Every other ${noun} is blocked here. So the ${name} goes at the question mark.`;
    return `Put the ${name} at the question mark.`;
  }

  /** @param {number} count */
  wrong(count) {
    const { noun } = this;
    return count === 1
      ? `The red ${noun} does not fit there. Try another one.`
      : `The red ${noun}s do not fit. Try again.`;
  }

  fullButWrong() {
    return `Some ${this.noun}s are there twice. They are red. Change one of them.`;
  }

  lostMarks() {
    return `A ${this.place} with a dashed line is missing the right little ${this.noun}.`;
  }

  /** @param {number} blanks */
  correct(blanks) {
    return `Everything is right so far. ${blanks} to go!`;
  }

  /** @param {import("./steps.js").Mark} mark */
  #name({ digit }) {
    return signName(digit, this.usesShapes);
  }
}
