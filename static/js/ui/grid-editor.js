// The import page's board and the controls around it.

import { CELLS } from "../model/rules.js";
import { cellOf } from "../model/steps.js";
import { puzzleQuery } from "../model/urls.js";
import { find, findAll, setAria, setText } from "../platform/dom.js";
import { t } from "../text.js";
import { addClass, colorLetter, plainStyles } from "./cell-styles.js";
import { hasPastedPuzzleText } from "./photo-panel.js";
import { guard } from "./stray-presses.js";

/** @typedef {import("../model/grid-editor.js").GridEditor} GridEditor */
/** @typedef {import("../model/grid-editor.js").Layer} Layer */
/**
 * @typedef {object} EditorCallbacks
 * @property {(digit: number, keepsFocus: boolean) => void} onDigit A key pressed from the keyboard keeps the focus.
 * @property {(layer: Layer) => void} onLayer
 * @property {(hasDiagonals: boolean) => void} onDiagonals
 * @property {(isJigsaw: boolean) => void} onJigsaw
 * @property {() => void} onTitle
 * @property {() => void} onLeave A link or a form is about to open another page.
 * @property {() => void} onHint
 * @property {Record<string, () => void>} actions By the name in `data-action`.
 */

/** @param {GridEditor} editor @param {import("./verdict.js").Inspection | null} inspection @param {number[]} doubts A photo's. */
export function editorStyles({ digits, printed, layer, cursor, layout, cage }, inspection, doubts) {
  const styles = plainStyles(digits, layer === "own" ? printed : []);
  if (layer === "regions") {
    styles.forEach((style, cell) => (style.color = layout.boxes[cell] + 1));
    addClass(styles, [cursor], "selected");
    return styles;
  }
  const own = CELLS.filter((cell) => digits[cell] && !printed[cell]);
  const reported = inspection?.cells.map(cellOf) ?? [];
  const typo = inspection?.typos[0]?.cells.map(cellOf) ?? [];
  const clashing = layout.clashes(digits).filter((cell) => !typo.includes(cell));
  if (layer === "cages") addClass(styles, cage?.cells ?? [], "in-cage", t("cell-current-cage"));
  addClass(styles, [cursor], "selected");
  addClass(styles, own, "own", t("cell-own"));
  addClass(styles, doubts, "doubtful", t("cell-doubtful"));
  addClass(styles, clashing, "clash", t("cell-clashes"));
  if (typo.length > 0) addClass(styles, typo, "differs", t("cell-typo"));
  else if (inspection?.solutions === "none" || (inspection?.solutions === "" && cage?.sum !== 0))
    addClass(styles, reported, "wrong", t("cell-mistyped"));
  else if (inspection?.solutions === "many" && layer !== "cages" && doubts.length === 0)
    addClass(styles, reported, "differs", t("cell-solutions-differ"));
  return styles;
}

export class EditorControls {
  element = find("[data-editor]");
  #title = this.#field("title");
  #diagonals = this.#field("diagonals");
  #jigsaw = find("[data-jigsaw]", this.element, HTMLInputElement);
  #hints = findAll("[value=hint]", this.element);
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
  watch({ onDigit, onLayer, onDiagonals, onJigsaw, onTitle, onLeave, onHint, actions }) {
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
    this.#diagonals.onchange = () => onDiagonals(this.#diagonals.checked);
    this.#jigsaw.onchange = () => onJigsaw(this.#jigsaw.checked);
    this.#title.oninput = onTitle;
    for (const link of findAll("[data-link], [data-size]")) link.onclick = onLeave;
    this.element.addEventListener("submit", onLeave);
    for (const control of this.#hints) {
      control.setAttribute("type", "button");
      control.onclick = () => {
        onLeave();
        onHint();
      };
    }
  }

  /** @param {GridEditor} editor @param {string | null} solutions Null while the verdict is awaited. */
  draw(editor, solutions) {
    const { puzzle, board, ownBoard, layer, canUndo, canRedo } = editor;
    this.#drawRules(editor);
    this.#drawCaging(editor);
    this.element.dataset.layer = layer;
    for (const [name, value] of Object.entries({ puzzle, board, layer })) this.#field(name).value = value;
    for (const control of findAll("[name=chosen]")) control.setAttribute("value", puzzle);
    const query = puzzleQuery(puzzle, { board: ownBoard, title: this.title });
    for (const link of findAll("[data-link]")) link.setAttribute("href", link.dataset.link + query);
    for (const control of this.#switches) setAria(control, "pressed", control.getAttribute("value") === layer);
    setAria(find(".board"), "label", layer === "own" ? t("editor-board-own") : t("editor-board-givens"));
    find("[data-action=undo]").toggleAttribute("disabled", !canUndo);
    find("[data-action=redo]").toggleAttribute("disabled", !canRedo);
    setText(find("[data-action=clear]"), layer === "own" ? t("editing-clear-own") : t("editor-clear"));
    for (const control of this.#hints) control.toggleAttribute("disabled", solutions !== "one");
    find("[data-hint-needs]").hidden = !solutions || solutions === "one";
  }

  /** On a phone the layer's switch is a screen below the board. */
  revealBoard() {
    const board = find(".board");
    if (board.getBoundingClientRect().top >= 0) return;
    const COLUMN_NUMBERS_PX = 24;
    scrollBy({ top: board.getBoundingClientRect().top - COLUMN_NUMBERS_PX, behavior: "instant" });
    guard(this.element);
  }

  /** A refused paste then comes back with the draft. @param {string} query */
  sendWithPaste(query) {
    find("#paste").setAttribute("action", `/import/preview${query}`);
  }

  /** While regions are painted, each key is a region's letter and says how many cells it has. @param {GridEditor} editor */
  #drawRules({ layout, layer, brush }) {
    const isPainting = layer === "regions";
    this.#diagonals.checked = layout.hasDiagonals;
    this.#jigsaw.checked = layout.regions !== "";
    find("[data-action=paint]").hidden = !layout.regions || isPainting;
    find(".board").classList.toggle("is-draggable", isPainting || layer === "cages");
    for (const digit of layout.digits) {
      const key = find(`[data-digit="${digit}"]`);
      const count = layout.boxes.filter((box) => box === digit - 1).length;
      setText(find("span", key), isPainting ? colorLetter(digit) : String(digit));
      setText(find("small", key), isPainting ? `${count}/${layout.side}` : "");
      setAria(key, "pressed", isPainting ? digit === brush : null);
      if (isPainting) key.dataset.color = colorLetter(digit);
      else delete key.dataset.color;
    }
  }

  /** While cages are drawn, the key for a blank is the 0 of a sum. @param {GridEditor} editor */
  #drawCaging({ layer, cage }) {
    const isCaging = layer === "cages";
    setAria(find('[data-digit="0"]'), "label", isCaging ? "0" : t("editor-blank-key-label"));
    find("[data-action=drawCages]").hidden = isCaging;
    find("[data-action=removeCage]").toggleAttribute("disabled", !cage);
    setText(find("[data-cage-status]"), cageStatus(cage));
  }

  /** @param {string} name */
  #field(name) {
    return find(`input[name=${name}]`, this.element, HTMLInputElement);
  }
}

/** @param {import("../model/cages.js").Cage | undefined} cage */
function cageStatus(cage) {
  if (!cage) return t("editing-cage-none");
  const count = cage.cells.length;
  return cage.sum === 0 ? t("editing-cage-open", { count }) : t("editing-cage-summed", { count, sum: cage.sum });
}

/** Text that is pasted anywhere on the page is submitted through the box that reads every format. */
export function submitPastedText() {
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    const isInField = event.target instanceof Element && event.target.matches("input, textarea");
    if (!text || !hasPastedPuzzleText(event.clipboardData) || isInField) return;
    find("#paste textarea", document, HTMLTextAreaElement).value = text;
    find("#paste button").click();
  });
}
