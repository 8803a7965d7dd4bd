// The search tree, as a picture or as text. A click on a node jumps to it.

import { layOutTree } from "../../model/replay/tree-layout.js";
import { find, setAria } from "../../platform/dom.js";
import { t } from "../../text.js";
import { TreePicture } from "./tree-picture.js";
import { treeItems } from "./tree-text.js";

export class TreeView {
  #frame = find(".tree-picture");
  #text = find(".tree-text");
  #fitButton = find("[data-tree-fit]");
  #position = 0;
  #search;
  #jump;
  #picture;

  /** @param {import("../../model/replay/calls.js").Search} search @param {(position: number) => void} jump */
  constructor(search, jump) {
    this.#search = search;
    this.#jump = jump;
    this.#picture = new TreePicture(this.#frame, layOutTree(search, search.lines.length), jump);
    this.#setFit(this.#picture.canFit());
    this.#fitButton.onclick = () => this.#setFit(!this.#picture.fits);

    const textButton = find("[data-tree-as-text]");
    textButton.onclick = () => {
      const asText = !this.#frame.hidden;
      setAria(textButton, "pressed", asText);
      this.#frame.hidden = asText;
      this.#fitButton.hidden = asText;
      this.#text.hidden = !asText;
      this.draw(this.#position);
    };
  }

  /** @param {number} position */
  draw(position) {
    this.#position = position;
    if (this.#frame.hidden) return this.#drawText();
    const current = this.#search.nodeAt(position);
    this.#picture.draw(layOutTree(this.#search, position), position, current);
    setAria(this.#frame, "label", t("tree-picture-label", { depth: current.depth }));
  }

  /** @param {boolean} fits */
  #setFit(fits) {
    this.#picture.fits = fits;
    setAria(this.#fitButton, "pressed", fits);
    this.draw(this.#position);
  }

  #drawText() {
    const hadFocus = this.#text.contains(document.activeElement);
    this.#text.replaceChildren(...treeItems(this.#search, this.#position, this.#jump));
    if (hadFocus) this.#text.focus();
  }
}
