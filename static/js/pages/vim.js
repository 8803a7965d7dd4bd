import { post } from "../view/api.js";
import { announce, find } from "../view/dom.js";
import { keep, recall } from "../view/storage.js";
import { mountVimSudoku } from "../vim-sudoku.js";

const UNSENT = "saga.vim.unsent";

const element = find("#vimGame");
const form = find("#vimOptions", document, HTMLFormElement);
const { puzzle } = element.dataset;

/** A win waits in the browser until the server has it. @param {object[]} wins */
async function handIn(...wins) {
  const unsent = [...(recall(UNSENT) ?? []), ...wins];
  keep(UNSENT, unsent);
  while (unsent.length > 0) {
    const reply = await post("/api/vim/results", unsent[0]).catch(({ status }) =>
      status === 400 ? { bests: [] } : null,
    );
    if (!reply) return;
    unsent.shift();
    keep(UNSENT, unsent);
    for (const { level, score } of reply.bests) find(`[data-best=${level}]`).textContent = score;
    if (reply.is_best && wins.length > 0) {
      find(".vim-banner strong").after("A new personal best! ");
      announce("A new personal best!");
    }
  }
}

/** @returns {import("../vim-sudoku.js").Options} */
function chosenOptions() {
  const fields = new FormData(form);
  const difficulty = /** @type {"easy" | "medium" | "difficult"} */ (fields.get("difficulty") ?? "easy");
  return {
    difficulty,
    limits: { seconds: 60 * Number(fields.get("minutes")), keystrokes: Number(fields.get("keystrokes")) },
  };
}

/** @param {import("../vim-sudoku.js").Manager} manager */
function bindStartAndQuit(manager) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || (target instanceof Element && target.closest("button, nav"))) return;
    if (key === "q") manager.quitGame();
    else if (key !== " " || ["started", "paused"].includes(manager.gameStatus)) return;
    else if (form.reportValidity()) void manager.startGame(chosenOptions());
    event.preventDefault();
  };
  // The game leaves alone a key that was taken on its way down.
  document.addEventListener("keydown", onKey, { capture: true });
}

form.addEventListener("submit", (event) => event.preventDefault());
mountVimSudoku(element, { puzzle, storageKey: `saga.vim.${puzzle ?? "game"}`, onWin: handIn }, bindStartAndQuit);
void handIn();
