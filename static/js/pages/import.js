// The grid editor.

import { actionFor } from "../model/keys.js";
import { gridText } from "../model/progress.js";
import { CELLS, clashes } from "../model/rules.js";
import { cellOf } from "../model/steps.js";
import { messageOf, post } from "../view/api.js";
import { BoardView, flag, plainLooks } from "../view/board.js";
import { belongsElsewhere, find, findAll, setText } from "../view/dom.js";
import { startWidgets } from "../view/widgets.js";

/** @typedef {{solutions: string, message: string, cells: import("../model/steps.js").Place[], clue?: import("../model/steps.js").Mark}} Verdict */

const TYPING_PAUSE_MS = 120;

const board = new BoardView(find(".stage .board"));
const panel = find("[data-verdict]");
const message = find("[data-message]");
const empty = CELLS.map(() => 0);
/** Every grid so far, the current one last. */
const grids = [board.cells.map((cell) => Number(cell.dataset.value))];
const digits = () => grids[grids.length - 1];
let cursor = 0;
/** @type {Verdict | null} */
let verdict = null;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let pause;

function draw() {
  const looks = plainLooks(digits(), empty);
  const marked = verdict?.cells.map(cellOf) ?? [];
  flag(looks, [cursor], "selected");
  flag(looks, clashes(digits()), "clash", "clashes");
  if (verdict?.solutions === "none") flag(looks, marked, "wrong", "may be mistyped");
  if (verdict?.solutions === "many") flag(looks, marked, "differs", "solutions differ here");
  board.draw(looks);
  board.moveCursor(cursor);
}

async function inspect() {
  const grid = gridText(digits());
  // The address holds the draft, so that a reload or the Back button loses nothing.
  if (grids.length > 1 || location.search)
    history.replaceState(null, "", `/import?puzzle=${grid.replaceAll(".", "0")}`);
  /** @type {Verdict} */
  const reply = await post("/api/inspect", { puzzle: grid }).catch((error) => ({
    solutions: "",
    message: messageOf(error),
    cells: [],
  }));
  if (grid !== gridText(digits())) return;
  verdict = reply;
  panel.dataset.verdict = reply.solutions;
  setText(message, reply.message);
  for (const field of findAll("[name=puzzle], [name=chosen]", panel)) field.setAttribute("value", grid);
  for (const link of findAll("[data-link]", panel))
    link.setAttribute("href", `${link.dataset.link}?puzzle=${grid.replaceAll(".", "0")}`);
  draw();
}

function changed() {
  verdict = null;
  if (panel.dataset.verdict === "one") panel.dataset.verdict = "";
  clearTimeout(pause);
  pause = setTimeout(inspect, TYPING_PAUSE_MS);
  draw();
}

/** @param {number[]} grid */
function setGrid(grid) {
  if (gridText(grid) === gridText(digits())) return draw();
  grids.push(grid);
  changed();
}

/** The cursor moves on, so that a printed puzzle can be typed straight through. @param {number} digit */
function type(digit) {
  const cell = cursor;
  cursor = Math.min(80, cursor + 1);
  setGrid(digits().with(cell, digit));
}

/** @type {Record<string, () => void>} */
const actions = {
  undo() {
    if (grids.length === 1) return;
    grids.pop();
    changed();
  },
  clear() {
    cursor = 0;
    setGrid(empty);
  },
  clue() {
    if (!verdict?.clue) return;
    cursor = cellOf(verdict.clue);
    setGrid(digits().with(cursor, verdict.clue.digit));
  },
};

board.element.addEventListener("focusin", ({ target }) => {
  cursor = board.cellAt(target);
  draw();
});
document.addEventListener("keydown", (event) => {
  if (belongsElsewhere(event) || (event.target !== document.body && board.cellAt(event.target) < 0)) return;
  const action = actionFor(event, cursor);
  if (action?.type === "digit") type(action.digit);
  else if (["0", ".", " ", "-", "e"].includes(event.key) && !event.ctrlKey && !event.metaKey) type(0);
  else if (action?.type === "move") cursor = action.to;
  else if (action?.type === "undo") actions.undo();
  else if (action?.type === "erase") {
    if (event.key === "Backspace" && !digits()[cursor]) cursor = Math.max(0, cursor - 1);
    setGrid(digits().with(cursor, 0));
  } else return;
  event.preventDefault();
  board.moveCursor(cursor, true);
});
// Text that is pasted anywhere on the page goes to the box that reads every format.
document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  if (!text || (event.target instanceof Element && event.target.matches("input, textarea"))) return;
  const box = find("textarea", document, HTMLTextAreaElement);
  box.value = text;
  box.form?.requestSubmit();
});
for (const key of findAll("[data-digit]")) {
  key.onmousedown = (event) => event.preventDefault();
  key.onclick = () => type(Number(key.dataset.digit));
}
for (const control of findAll("[data-action]")) control.onclick = actions[control.dataset.action ?? ""];

startWidgets();
draw();
void inspect();
