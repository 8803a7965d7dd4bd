// Hints for young players. They point at colors and ask, and they use no coordinates.

import { and, t } from "../text.js";

/** @typedef {import("./steps.js").Step} Step */

export class SimpleWords {
  /** @param {boolean} usesShapes */
  constructor(usesShapes) {
    this.usesShapes = usesShapes;
  }

  /** @param {Step} step @param {import("./steps.js").Unit[]} units Those that are shaded yellow. */
  question({ technique, placements = [] }, [shaded]) {
    const shapes = this.usesShapes;
    if (technique === "naked-single") return t("simple-ask-only", { shapes });
    if (!shaded) return t("simple-ask-see");
    const unit = t("simple-yellow-unit", { kind: shaded.kind });
    if (technique === "full-house") return t("simple-ask-missing", { shapes, unit });
    if (technique === "hidden-single") return t("simple-ask-where", { sign: this.#name(placements[0].digit), unit });
    return t("simple-ask-notice", { shapes });
  }

  /** @param {Step} step */
  answer({ technique, placements = [], eliminations = [], units = [] }) {
    const shapes = this.usesShapes;
    const removed = [...new Set(eliminations.map(({ digit }) => digit))].map((digit) => this.#name(digit));
    if (removed.length > 0) return t("simple-keep-out", { shapes, signs: and(removed) });
    const sign = this.#name(placements[0].digit);
    if (technique === "full-house") return t("simple-missing", { sign });
    if (technique === "naked-single") return t("simple-only", { shapes, sign });
    if (technique !== "hidden-single") return t("simple-put", { sign });
    return t("simple-blocked", { shapes, sign, unit: t("simple-this-unit", { kind: units[0].kind }) });
  }

  /** @param {number} digit */
  #name(digit) {
    return this.usesShapes ? t("simple-shape", { digit }) : t("simple-number", { digit });
  }
}
