import { Timeline, afterEvent } from "../model/replay/timeline.js";
import { CELLS } from "../model/rules.js";
import { cellOf } from "../model/steps.js";
import { messageOf, post } from "../view/api.js";
import { BoardView, flag, plainLooks } from "../view/board.js";
import { find, findAll, make, pageData } from "../view/dom.js";
import { startReplay } from "../view/replay/controls.js";
import { showMachine } from "../view/replay/machine.js";
import { copy, startWidgets } from "../view/widgets.js";

/** @typedef {{puzzle: string, solution: string, seed: number, trace: import("../model/replay/timeline.js").GeneratorEvent[]}} Made */

/** @type {Record<string, string>} */
const NAMES = {
  "pattern-start": "Pattern",
  shuffle: "Shuffle",
  place: "Place",
  backtrack: "Backtrack",
  remove: "Remove",
  restore: "Restore",
};

/** @param {Made["trace"]} trace @param {HTMLElement} savePanel */
function replay(trace, savePanel) {
  const empty = CELLS.map(() => 0);
  const timeline = new Timeline(empty, trace, afterEvent);
  const view = new BoardView(find(".stage .board"));
  const entries = trace.map(({ action, text }) => {
    const kind = action === "pattern" ? "pattern-start" : action;
    return { kind, name: NAMES[kind], text };
  });
  for (const [kind, name] of Object.entries(NAMES).filter(([kind]) => entries.some((entry) => entry.kind === kind))) {
    const count = make("b");
    count.dataset.count = kind;
    find("[data-chips]").append(make("li", { className: `chip kind ${kind}` }, `${name} `, count));
  }

  /** @param {number} position */
  function draw(position) {
    const [digits, event, isLast] = [timeline.at(position), trace[position - 1], position === trace.length];
    const looks = plainLooks(digits, event?.phase === "dig" ? digits : empty);
    if (event?.grid) {
      const before = timeline.at(position - 1);
      flag(
        looks,
        CELLS.filter((cell) => digits[cell] !== before[cell]),
        "kind shuffle moved",
      );
    } else if (event && !isLast) {
      looks[cellOf(event)].digit = event.digit;
      flag(
        looks,
        [cellOf(event)],
        `placed ${event.action} ${digits[cellOf(event)] ? "" : "undone"}`,
        NAMES[event.action],
      );
    }
    view.draw(looks);
    showMachine(trace, position);
    savePanel.classList.toggle("is-waiting", !isLast);
  }

  const speed = trace[0].grid ? 2 : Math.max(16, trace.length / 20);
  const { play, skipToEnd } = startReplay({ entries, draw, speed, ending: "The puzzle is ready." });
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) skipToEnd();
  else play();
}

/** @param {Made} made @param {HTMLFormElement} form */
function offerSaving({ puzzle, solution, seed }, form) {
  const status = find("[data-saved]");
  const title = find("[name=title]", form, HTMLInputElement);
  /** @type {Promise<{id: string, url: string}> | null} */
  let saving = null;

  /** Saves once, however many buttons are pressed. @param {(saved: {id: string, url: string}) => void} then */
  const whenSaved = async (then) => {
    try {
      saving ??= post("/api/puzzles", Object.fromEntries(new FormData(form)));
      const saved = await saving;
      title.readOnly = true;
      status.replaceChildren("Saved as ", make("a", { href: `/p/${saved.id}` }, saved.id), ".");
      then(saved);
    } catch (error) {
      saving = null;
      status.textContent = messageOf(error);
    }
  };

  form.onsubmit = (event) => {
    event.preventDefault();
    const page = event.submitter?.getAttribute("value");
    void whenSaved(({ id }) => page && location.assign(`/p/${id}${page === "solve" ? "/solve" : ""}`));
  };
  const [link, json] = findAll("[data-copy-link], [data-copy-json]", form);
  link.onclick = () => whenSaved(({ url }) => copy(url, link));
  json.onclick = () => copy(JSON.stringify({ puzzle, solution, seed, title: title.value || undefined }), json);
}

startWidgets();
if (document.getElementById("setup")) {
  /** @type {Made} */
  const made = pageData("setup");
  const savePanel = find("[data-save-panel]", document, HTMLFormElement);
  offerSaving(made, savePanel);
  if (made.trace.length > 0) replay(made.trace, savePanel);
}
