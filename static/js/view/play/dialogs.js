// The dialogs that a game fills in: the win, a dispute between two copies, and the link to another device.

import { parseGrid } from "../../model/progress.js";
import { cellName } from "../../model/steps.js";
import { clockText } from "../../model/timer.js";
import { messageOf, post } from "../api.js";
import { find, make } from "../dom.js";

/** @typedef {import("../../model/game.js").Game} Game */

/** @param {string} id */
const dialog = (id) => find(`#${id}`, document, HTMLDialogElement);

/** @param {Game} game */
export function celebrate(game) {
  const win = dialog("win");
  find("[data-time]", win).textContent = clockText(game.timer.ms);
  find("[data-mistakes]", win).textContent = String(game.mistakes);
  find("[data-hints]", win).textContent = String(game.hints);
  find("[data-praise]", win).textContent = praise(game);
  win.showModal();
}

/** @param {Game} game */
function praise({ mistakes, hints }) {
  if (mistakes + hints === 0) return "Flawless, and all by yourself.";
  return hints === 0 ? "You worked it out all by yourself." : "Well done. Every hint is a trick for next time.";
}

/** @param {Game} game @param {import("../../model/sync.js").Result} result */
export function showBest(game, { best_ms }) {
  const beaten = best_ms + 1000 <= game.timer.ms;
  if (beaten) find("[data-praise]").textContent = `${praise(game)} Your best on this puzzle is ${clockText(best_ms)}.`;
}

/** @param {Game} game @param {number[]} cells @param {import("../../model/progress.js").Progress} other @returns {Promise<"mine" | "theirs">} */
export function settleDispute(game, cells, other) {
  const [dispute, theirs] = [dialog("dispute"), parseGrid(other.board)];
  const line = (/** @type {number} */ cell) =>
    `${cellName(cell)}: ${game.digits[cell] || "blank"} here, ${theirs[cell] || "blank"} there`;
  find("[data-cells]", dispute).replaceChildren(...cells.map((cell) => make("li", {}, line(cell))));
  dispute.returnValue = "";
  dispute.showModal();
  return new Promise((resolve) => {
    dispute.onclose = () => {
      if (dispute.returnValue === "mine" || dispute.returnValue === "theirs") resolve(dispute.returnValue);
      else dispute.showModal();
    };
  });
}

/** @param {string} url @param {import("../../model/sync.js").Sync} sync */
export async function offerHandover(url, sync) {
  const body = find("[data-body]", dialog("handover"));
  body.replaceChildren(make("p", {}, "Making your private link…"));
  dialog("handover").showModal();
  try {
    await sync.refresh();
    const puzzle = new URLSearchParams(location.search).get("puzzle");
    /** @type {{url: string, qr: string, code?: string, minutes: number}} */
    const link = await post(url, { path: location.pathname + (puzzle ? `?puzzle=${puzzle.trim()}` : "") });
    const copy = make("button", { className: "btn", type: "button" }, make("span", {}, "Copy"));
    copy.dataset.copy = link.url;
    const typed = link.code
      ? [
          make(
            "p",
            {},
            "Or open the class there, and type this return code: ",
            make("strong", { className: "code" }, link.code),
          ),
        ]
      : [];
    body.replaceChildren(
      make("img", {
        className: "qr",
        src: `data:image/svg+xml,${encodeURIComponent(link.qr)}`,
        alt: "QR code of your private link",
      }),
      make(
        "div",
        { className: "copy-field" },
        make("input", { className: "form-control", readOnly: true, ariaLabel: "Private link", value: link.url }),
        copy,
      ),
      ...typed,
      make(
        "p",
        { className: "quiet" },
        `Keep it to yourself: it opens your games. It works once, within ${link.minutes} minutes.`,
      ),
    );
  } catch (error) {
    body.replaceChildren(make("p", { className: "notice notice-bad", role: "alert" }, messageOf(error)));
  }
}
