// The import page's grid editor. The server inspects the grid after each edit.

import { GridEditor } from "../model/grid-editor.js";
import { actionFor } from "../model/keys.js";
import { cellOf } from "../model/steps.js";
import { messageOf, post } from "../platform/api.js";
import { find, isKeyHandledElsewhere } from "../platform/dom.js";
import { BoardView } from "../ui/board.js";
import {
  editorStyles,
  hidePuzzleActions,
  showInspection,
  submitPastedText,
  urlWithGrid,
  watchEditorButtons,
} from "../ui/grid-editor.js";

/** @typedef {import("../ui/grid-editor.js").InspectResponse} InspectResponse */

const TYPING_PAUSE_MS = 120;
const BLANK_KEYS = ["0", ".", " ", "-", "e"];

export function startGridEditor() {
  const board = new BoardView(find(".stage .board"));
  const editor = new GridEditor(board.cells.map((cell) => Number(cell.dataset.value)));
  /** Null until the current grid has been inspected. @type {InspectResponse | null} */
  let inspection = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let inspectTimer;

  function draw() {
    board.draw(editorStyles(editor, inspection));
    board.moveCursor(editor.cursor);
  }

  async function inspect() {
    const { grid } = editor;
    // The address holds the draft, so that a reload or the Back button loses nothing.
    if (editor.canUndo || location.search) history.replaceState(null, "", urlWithGrid("/import", grid));
    const reply = await requestInspection(grid);
    if (grid !== editor.grid) return;
    inspection = reply;
    showInspection(reply, grid);
    draw();
  }

  /** @param {boolean} changed */
  function afterEdit(changed) {
    if (changed) {
      inspection = null;
      hidePuzzleActions();
      clearTimeout(inspectTimer);
      inspectTimer = setTimeout(inspect, TYPING_PAUSE_MS);
    }
    draw();
  }

  function undo() {
    if (editor.undo()) afterEdit(true);
  }

  function addClue() {
    const clue = inspection?.clue;
    if (clue) afterEdit(editor.set(cellOf(clue), clue.digit));
  }

  /** Returns whether the key is one of the editor's. @param {KeyboardEvent} event */
  function handleKey(event) {
    const action = actionFor(event, editor.cursor);
    const typesBlank = BLANK_KEYS.includes(event.key) && !event.ctrlKey && !event.metaKey;
    if (action?.type === "digit") afterEdit(editor.type(action.digit));
    else if (typesBlank) afterEdit(editor.type(0));
    else if (action?.type === "move") editor.cursor = action.to;
    else if (action?.type === "undo") undo();
    else if (action?.type === "erase" && event.key === "Backspace") afterEdit(editor.backspace());
    else if (action?.type === "erase") afterEdit(editor.set(editor.cursor, 0));
    else return false;
    return true;
  }

  board.element.addEventListener("focusin", ({ target }) => {
    editor.cursor = board.cellAt(target);
    draw();
  });
  document.addEventListener("keydown", (event) => {
    const isForBoard = event.target === document.body || board.cellAt(event.target) >= 0;
    if (!isForBoard || isKeyHandledElsewhere(event) || !handleKey(event)) return;
    event.preventDefault();
    board.moveCursor(editor.cursor, true);
  });
  watchEditorButtons((digit) => afterEdit(editor.type(digit)), {
    undo,
    clear: () => afterEdit(editor.clear()),
    clue: addClue,
  });
  submitPastedText();
  draw();
  void inspect();
}

/** A failed request gives a response with only a message. @param {string} grid @returns {Promise<InspectResponse>} */
async function requestInspection(grid) {
  try {
    return await post("/api/inspect", { puzzle: grid });
  } catch (error) {
    return { solutions: "", message: messageOf(error), cells: [] };
  }
}
