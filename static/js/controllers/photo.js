// Has a photo read into the editor, and keeps it beside the board while the reading is checked.

import { parseGrid } from "../model/progress.js";
import { cellName, cellOf } from "../model/steps.js";
import { puzzleQuery } from "../model/urls.js";
import { ApiError, messageOf, postFile } from "../platform/api.js";
import { announce } from "../platform/dom.js";
import { isPicture, shrunk } from "../platform/pictures.js";
import { loadForTab, storeForTab } from "../platform/storage.js";
import { PhotoPanel, watchForPictures } from "../ui/photo-panel.js";

/** @typedef {import("../model/grid-editor.js").GridEditor} GridEditor */
/**
 * @typedef {object} Reading
 * @property {string} id The editor's address has it, so that a reload and Back bring the picture back.
 * @property {string} puzzle
 * @property {import("../model/steps.js").Place[]} doubtful
 * @property {string} message
 * @property {string} picture
 */

const STORAGE_KEY = "saga.photo";
const MAX_MEGABYTES = 20;
const TEMPORARY_REFUSALS = [0, 429, 503];

const newId = () => Math.random().toString(36).slice(2, 8);

export class PhotoController {
  #panel = new PhotoPanel();
  /** @type {Reading | null} */
  #reading = null;
  /** The file that is being read, or could not be. @type {{file: File, message: string, canRetry: boolean} | null} */
  #attempt = null;
  #editor;
  #edit;

  /** @param {GridEditor} editor @param {(change?: () => void) => void} edit Makes the change, and draws the page. */
  constructor(editor, edit) {
    this.#editor = editor;
    this.#edit = edit;
    const fromServer = this.#panel.fromServer;
    /** @type {Reading | null} */
    const kept = JSON.parse(loadForTab(STORAGE_KEY) ?? "null");
    if (fromServer) this.#keep({ ...fromServer, id: newId(), puzzle: editor.puzzle });
    else if (kept?.id === new URLSearchParams(location.search).get("photo")) this.#reading = kept;

    watchForPictures((file) => void this.#read(file), isPicture);
    this.#panel.watch({
      onCell: (cell) => edit(() => editor.select(cell)),
      actions: {
        next: () => edit(() => this.#selectNextDoubt()),
        retry: () => this.#attempt && void this.#read(this.#attempt.file),
        close: () => edit(() => (this.#attempt ? (this.#attempt = null) : this.#keep(null))),
      },
    });
  }

  /** For the editor's address. */
  get query() {
    return this.#reading ? `&photo=${this.#reading.id}` : "";
  }

  /** The doubtful cells that still hold what was read. */
  get doubts() {
    if (!this.#reading) return [];
    const read = parseGrid(this.#reading.puzzle);
    return this.#reading.doubtful.map(cellOf).filter((cell) => this.#editor.printed[cell] === read[cell]);
  }

  draw() {
    const [attempt, reading] = [this.#attempt, this.#attempt ? null : this.#reading];
    const doubts = reading ? this.doubts : [];
    const isMended = reading && doubts.length === 0 && this.#editor.puzzle !== reading.puzzle;
    this.#panel.draw({
      picture: reading?.picture ?? "",
      message: attempt?.message ?? (isMended ? "Compare your changes with the photo." : (reading?.message ?? "")),
      doubts,
      cursor: this.#editor.cursor,
      canRetry: attempt?.canRetry ?? false,
    });
  }

  /** @param {File} file */
  async #read(file) {
    const attempt = { file, message: "Reading the picture…", canRetry: false };
    this.#edit(() => (this.#attempt = attempt));
    this.#panel.reveal();
    try {
      const picture = await shrunk(file);
      if (picture.size > MAX_MEGABYTES * 2 ** 20) throw new Error(`A picture may have ${MAX_MEGABYTES} MB at most.`);
      const reply = await postFile("/api/photo", picture);
      if (this.#attempt !== attempt) return;
      this.#attempt = null;
      this.#open({ ...reply, id: newId() });
    } catch (error) {
      if (this.#attempt !== attempt) return;
      attempt.message = messageOf(error);
      attempt.canRetry = error instanceof ApiError && TEMPORARY_REFUSALS.includes(error.status);
      this.#edit();
    }
    this.#panel.reveal();
  }

  /** @param {Reading} reading */
  #open(reading) {
    this.#keep(reading);
    // A page's board keeps its size.
    if (this.#editor.layout.isSmall) return location.assign(`/import${puzzleQuery(reading.puzzle)}${this.query}`);
    const cursor = reading.doubtful.map(cellOf)[0] ?? 0;
    this.#edit(() => this.#editor.startOver(parseGrid(reading.puzzle), cursor));
  }

  /** @param {Reading | null} reading */
  #keep(reading) {
    this.#reading = reading;
    storeForTab(STORAGE_KEY, JSON.stringify(reading));
  }

  #selectNextDoubt() {
    const cell = this.doubts.find((cell) => cell > this.#editor.cursor) ?? this.doubts[0];
    this.#editor.select(cell);
    announce(`${cellName(cell)} was read as ${this.#editor.printed[cell] || "blank"}.`);
  }
}
