// The import page's board and the controls around it.

import { CELLS, clashes } from "../model/rules.js";
import { cellOf } from "../model/steps.js";
import { puzzleQuery } from "../model/urls.js";
import { find, findAll, setAria, setText } from "../platform/dom.js";
import { addClass, plainStyles } from "./cell-styles.js";
import { guard } from "./stray-presses.js";

/** @typedef {import("../model/grid-editor.js").GridEditor} GridEditor */
/** @typedef {import("../model/grid-editor.js").Layer} Layer */
/**
 * @typedef {object} EditorCallbacks
 * @property {(digit: number, keepsFocus: boolean) => void} onDigit A key pressed from the keyboard keeps the focus.
 * @property {(layer: Layer) => void} onLayer
 * @property {() => void} onTitle
 * @property {() => void} onLeave A link or a form is about to open another page.
 * @property {() => void} onHint
 * @property {Record<string, () => void>} actions By the name in `data-action`.
 */

/** @param {GridEditor} editor @param {import("./verdict.js").Inspection | null} inspection */
export function editorStyles({ digits, printed, layer, cursor }, inspection) {
  const styles = plainStyles(digits, layer === "own" ? printed : []);
  const own = CELLS.filter((cell) => digits[cell] && !printed[cell]);
  const reported = inspection?.cells.map(cellOf) ?? [];
  const typo = inspection?.typos[0]?.cells.map(cellOf) ?? [];
  const clashing = clashes(digits).filter((cell) => !typo.includes(cell));
  addClass(styles, [cursor], "selected");
  addClass(styles, own, "own", "your digit");
  addClass(styles, clashing, "clash", "clashes");
  if (typo.length > 0) addClass(styles, typo, "differs", "likeliest typo");
  else if (inspection?.solutions === "none") addClass(styles, reported, "wrong", "may be mistyped");
  else if (inspection?.solutions === "many") addClass(styles, reported, "differs", "solutions differ here");
  return styles;
}

export class EditorControls {
  element = find("[data-editor]");
  #title = this.#field("title");
  #hint = find("[value=hint]", this.element, HTMLButtonElement);
  #switches = findAll("[name=switch]", this.element);

  /** What the page came with. */
  get draft() {
    const [puzzle, board, layer] = ["puzzle", "board", "layer"].map((name) => this.#field(name).value);
    return { puzzle, board, layer: /** @type {Layer} */ (layer) };
  }

  get title() {
    return this.#title.value.trim();
  }

  /** @param {EditorCallbacks} callbacks */
  watch({ onDigit, onLayer, onTitle, onLeave, onHint, actions }) {
    // Without the default button, Enter in the title saves.
    for (const element of findAll("[data-form-only], [data-default]")) element.remove();
    for (const key of findAll("[data-digit]")) {
      key.onmousedown = (event) => event.preventDefault();
      key.onclick = (event) => onDigit(Number(key.dataset.digit), event.detail === 0);
    }
    for (const control of findAll("[data-action]")) control.onclick = actions[control.dataset.action ?? ""];
    for (const control of this.#switches) {
      control.setAttribute("type", "button");
      control.onclick = () => onLayer(/** @type {Layer} */ (control.getAttribute("value")));
    }
    this.#title.oninput = onTitle;
    for (const link of findAll("[data-link]")) link.onclick = onLeave;
    this.element.addEventListener("submit", onLeave);
    this.#hint.type = "button";
    this.#hint.onclick = () => {
      onLeave();
      onHint();
    };
  }

  /** @param {GridEditor} editor @param {string | null} solutions Null while the verdict is awaited. */
  draw({ puzzle, board, layer, canUndo, canRedo }, solutions) {
    this.element.dataset.layer = layer;
    for (const [name, value] of Object.entries({ puzzle, board, layer })) this.#field(name).value = value;
    for (const control of findAll("[name=chosen]")) control.setAttribute("value", puzzle);
    const query = puzzleQuery(puzzle, { board, title: this.title });
    for (const link of findAll("[data-link]")) link.setAttribute("href", link.dataset.link + query);
    for (const control of this.#switches) setAria(control, "pressed", control.getAttribute("value") === layer);
    setAria(find(".board"), "label", layer === "own" ? "The puzzle with your digits" : "The puzzle's givens");
    find("[data-action=undo]").toggleAttribute("disabled", !canUndo);
    find("[data-action=redo]").toggleAttribute("disabled", !canRedo);
    setText(find("[data-action=clear]"), layer === "own" ? "Clear my digits" : "Clear the grid");
    this.#hint.disabled = solutions !== "one";
    find("[data-hint-needs]").hidden = !solutions || solutions === "one";
  }

  /** On a phone the layer's switch is a screen below the board. */
  revealBoard() {
    const board = find(".board");
    if (board.getBoundingClientRect().top >= 0) return;
    board.scrollIntoView({ behavior: "instant" });
    guard(this.element);
  }

  /** A refused paste then comes back with the draft. @param {string} query */
  sendWithPaste(query) {
    find("#paste").setAttribute("action", `/import/preview${query}`);
  }

  /** @param {string} name */
  #field(name) {
    return find(`input[name=${name}]`, this.element, HTMLInputElement);
  }
}

/** Text that is pasted anywhere on the page is submitted through the box that reads every format. */
export function submitPastedText() {
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    const isInField = event.target instanceof Element && event.target.matches("input, textarea");
    if (!text || isInField) return;
    find("#paste textarea", document, HTMLTextAreaElement).value = text;
    find("#paste button").click();
  });
}
