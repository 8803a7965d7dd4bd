// The buttons that walk a chain link by link, and copy it.

import { find, findAll, setEnabled, setText } from "../../platform/dom.js";
import { t } from "../../text.js";

/** A pattern with fewer links is taken in at a glance. */
const MIN_LINKS = 3;

export class ChainWalkControls {
  #row = find("[data-chain-walk]");
  #back = find("[data-walk='-1']", this.#row, HTMLButtonElement);
  #next = find("[data-walk='1']", this.#row);
  #copy = find("[data-eureka]", this.#row);

  /** @param {(links: number) => void} onWalk */
  constructor(onWalk) {
    for (const control of findAll("[data-walk]", this.#row))
      control.onclick = () => onWalk(Number(control.dataset.walk));
  }

  /** @param {import("../../model/steps.js").Step | undefined} step @param {number} walked 0 for the whole step. */
  draw(step, walked) {
    const count = step?.links?.length ?? 0;
    this.#row.hidden = count < MIN_LINKS;
    setEnabled(this.#back, walked > 0, () => this.#next.focus());
    const label = walked === 0 ? t("solver-chain-next") : walked === count ? t("walk-end") : t("walk-next");
    setText(find("span", this.#next), label);
    this.#copy.hidden = !step?.eureka;
    this.#copy.dataset.copy = step?.eureka ?? "";
  }
}
