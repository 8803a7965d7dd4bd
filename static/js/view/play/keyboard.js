import { actionFor } from "../../model/keys.js";
import { PlayMotions } from "../../model/vim/play.js";
import { belongsElsewhere } from "../dom.js";

/** @param {import("./table.js").Table} table */
export function watchKeyboard(table) {
  const { controls, game, board } = table;
  const vim = new PlayMotions();

  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    const onBoard = board.cellAt(target) >= 0;
    const inGame = target === document.body || (target instanceof Node && table.root.contains(target));
    // Space and Enter press the button that has the focus, and Space scrolls the page.
    if (belongsElsewhere(event) || (!inGame && key !== "?") || (!onBoard && [" ", "Enter"].includes(key))) return;
    if (key === "Enter") return table.wrote(controls.tapCell(controls.cursor));

    const action =
      (table.settings.vim ? vim.actionFor(event, controls.cursor, game.digits) : null) ??
      actionFor(event, controls.cursor);
    if (!action) return;
    event.preventDefault();
    if (action.type === "move" || action.type === "digit") {
      if (table.paused) return;
      if (action.type === "move") controls.select(action.to, action.extend);
      const changed = action.type === "digit" && controls.type(action.digit, action.corner ? "corner" : controls.mode);
      table.focusBoard();
      table.wrote(changed);
    } else {
      table.run(action.type);
    }
  });
}
