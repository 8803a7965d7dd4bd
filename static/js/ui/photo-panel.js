// The straightened photo beside the editor's board, and the ways in which a picture can arrive.

import { colOf, rowOf } from "../model/rules.js";
import { find, findAll, make, makeSvg, pageData, setText } from "../platform/dom.js";
import { t } from "../text.js";
import { guard } from "./stray-presses.js";

/**
 * @typedef {object} PanelState
 * @property {string} picture
 * @property {string} message Empty to hide the panel.
 * @property {number[]} doubts
 * @property {number} cursor
 * @property {Record<string, boolean>} offers Whether each button shows, by the name in `data-photo-action`.
 * @property {string} moveLabel
 * @property {boolean} isBusy
 */

/** @param {number[]} cells */
const squares = (cells) => cells.map((cell) => `M${colOf(cell) * 10} ${rowOf(cell) * 10}h10v10h-10z`).join("");

export class PhotoPanel {
  #editor = find("[data-editor]");
  #panel = find("[data-photo]");
  #frame = find("[data-photo-frame]");
  #message = find("[data-photo-message]");
  #image = make("img", { alt: t("photo-picture-alt") });

  /** What the plain form has read, if that made this page. */
  get fromServer() {
    const picture = this.#frame.querySelector("img")?.src;
    if (!picture) return null;
    return { picture, doubtful: pageData("doubtful"), sure: "sure" in find("#doubtful").dataset };
  }

  /** @param {{actions: Record<string, () => void>, onCell: (cell: number) => void}} callbacks */
  watch({ actions, onCell }) {
    for (const control of findAll("[data-photo-action]")) {
      control.onclick = () => {
        actions[control.dataset.photoAction ?? ""]();
        // Another button or a key has now moved under the finger.
        guard(this.#editor);
      };
    }
    this.#frame.onclick = ({ clientX, clientY }) => {
      const { left, top, width } = this.#frame.getBoundingClientRect();
      const line = (/** @type {number} */ offset) => Math.min(8, Math.max(0, Math.floor((offset * 9) / width)));
      onCell(line(clientY - top) * 9 + line(clientX - left));
    };
  }

  /** @param {PanelState} state */
  draw({ picture, message, doubts, cursor, offers, moveLabel, isBusy }) {
    this.#panel.hidden = !message;
    this.#panel.classList.toggle("has-no-picture", !picture);
    this.#editor.classList.toggle("is-reading-photo", isBusy);
    setText(this.#message, message);
    for (const [name, isOffered] of Object.entries(offers)) find(`[data-photo-action=${name}]`).hidden = !isOffered;
    setText(find("[data-photo-action=move]"), moveLabel);
    setText(find("[data-photo-action=close]"), isBusy ? t("reading-cancel") : t("dialog-close"));
    if (!picture) return this.#frame.replaceChildren();
    if (this.#image.src !== picture) this.#image.src = picture;
    const outlines = makeSvg(
      "svg",
      { viewBox: "0 0 90 90", "aria-hidden": "true" },
      makeSvg("path", { class: "doubts", d: squares(doubts) }),
      makeSvg("path", { class: "cursor", d: squares([cursor]) }),
    );
    this.#frame.replaceChildren(this.#image, outlines);
  }

  /** Scrolls until the panel shows, with as much of the board and then of the keys as fits. */
  reveal() {
    const COLUMN_NUMBERS_PX = 8;
    const boardTop = find(".stage").getBoundingClientRect().top - COLUMN_NUMBERS_PX;
    const overhang = (/** @type {Element} */ part) => part.getBoundingClientRect().bottom - innerHeight;
    const forKeys = Math.min(boardTop, Math.max(0, overhang(find("[data-palette]"))));
    const distance = Math.max(forKeys, overhang(this.#panel));
    if (distance === 0) return;
    scrollBy({ top: distance, behavior: "instant" });
    guard(this.#editor);
  }
}

/**
 * @param {(file: File) => void} onPicture
 * @param {(file: File | undefined) => file is File} isPicture Any other file is left to the box for files.
 */
export function watchForPictures(onPicture, isPicture) {
  const photoField = find("#photo input", document, HTMLInputElement);
  const fileField = find("#paste [type=file]", document, HTMLInputElement);
  /** An emptied field takes the same file again. @param {HTMLInputElement} field @param {File} file */
  const take = (field, file) => {
    field.value = "";
    onPicture(file);
  };
  for (const control of findAll("[data-chooses-photo]")) control.onclick = () => photoField.click();
  photoField.onchange = () => photoField.files?.[0] && take(photoField, photoField.files[0]);
  // This comes before the check of the file's size.
  /** @param {Event} event */
  const takeFromFileField = ({ target }) => {
    const file = fileField.files?.[0];
    if (target === fileField && isPicture(file)) take(fileField, file);
  };
  document.addEventListener("change", takeFromFileField, true);

  document.addEventListener("paste", ({ clipboardData }) => {
    const file = clipboardData?.files[0];
    if (isPicture(file) && !hasPastedPuzzleText(clipboardData)) onPicture(file);
  });
  document.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  document.addEventListener("drop", (event) => {
    const files = event.dataTransfer?.files;
    if (!files?.length) return;
    event.preventDefault();
    if (isPicture(files[0])) return onPicture(files[0]);
    fileField.files = files;
    fileField.dispatchEvent(new Event("change"));
    find("#paste button").click();
  });
}

/** Spreadsheets copy cells as text and as a picture, and file managers add a picture's name. @param {DataTransfer | null} data */
export const hasPastedPuzzleText = (data) => {
  const text = data?.getData("text") ?? "";
  return data?.files.length ? text.includes("\t") : text !== "";
};
