// Applies the pointer, the buttons and the keyboard to a game's input state.

import { actionFor } from "../../model/keys.js";
import { BoardMotions } from "../../model/vim/board-motions.js";
import { find, isInsideOrUnfocused, isKeyHandledElsewhere } from "../../platform/dom.js";
import { watchButtons } from "../../ui/play/buttons.js";
import { watchLongPresses } from "../../ui/play/long-press.js";
import { watchPointer } from "../../ui/play/pointer.js";

/** @typedef {import("../../model/board-input.js").BoardInput} BoardInput */
/** @typedef {import("../../ui/board.js").BoardView} BoardView */
/**
 * @typedef {object} InputCallbacks
 * @property {() => boolean} isPaused
 * @property {() => boolean} usesVimKeys
 * @property {(changed: boolean) => void} onInput Cells were selected or written to. `changed` is whether the game changed.
 * @property {() => void} onRedraw
 * @property {(name: string) => void} onAction
 */

const LONG_PRESS_MS = 450;
/** Small grids are for young children, who press slowly. */
const SLOW_LONG_PRESS_MS = 1200;

/** @param {HTMLElement} root @param {BoardView} board @param {BoardInput} input @param {InputCallbacks} callbacks */
export function connectInput(root, board, input, callbacks) {
  connectPointer(board, input, callbacks);
  connectKeyboard(root, board, input, callbacks);
  connectButtons(root, input, callbacks);
}

/** @param {BoardView} board @param {BoardInput} input @param {InputCallbacks} callbacks */
function connectPointer(board, input, { onInput }) {
  watchPointer(board, {
    cursor: () => input.cursor,
    onPress(cell, withModifier) {
      if (withModifier) input.toggle(cell);
      else input.select(cell);
      onInput(false);
    },
    onDragInto(cell) {
      input.heldDigit = null;
      input.select(cell, true);
      onInput(false);
    },
    onTap: (cell, aimedAt) => onInput(input.tapCell(cell, aimedAt)),
    onFocus(cell) {
      // Focus that only follows the cursor must not replace the selection.
      const hasSelection = input.selected.length > 0 || input.heldDigit !== null;
      if (cell === input.cursor && hasSelection) return;
      input.select(cell);
      onInput(false);
    },
  });
}

/** @param {HTMLElement} root @param {BoardView} board @param {BoardInput} input @param {InputCallbacks} callbacks */
function connectKeyboard(root, board, input, { isPaused, usesVimKeys, onInput, onAction }) {
  const vimMotions = new BoardMotions();

  document.addEventListener("keydown", (event) => {
    if (!isGameKey(event, root, board)) return;
    if (event.key === "Enter") return onInput(input.tapCell(input.cursor));

    const { digits, layout } = input.game;
    const vimAction = usesVimKeys() ? vimMotions.actionFor(event, input.cursor, digits, layout) : null;
    const action = vimAction ?? actionFor(event, input.cursor, layout);
    if (!action) return;
    event.preventDefault();
    if (action.type !== "move" && action.type !== "digit") return onAction(action.type);
    if (isPaused()) return;

    let changed = false;
    if (action.type === "move") input.select(action.to, action.extend);
    else changed = input.type(action.digit, action.corner && input.mode !== "draw" ? "corner" : input.mode);
    board.moveCursor(input.cursor, true);
    onInput(changed);
  });
}

/** @param {KeyboardEvent} event @param {HTMLElement} root @param {BoardView} board */
function isGameKey(event, root, board) {
  if (isKeyHandledElsewhere(event)) return false;
  // Off the board, Space and Enter press the button that has the focus, and Space scrolls the page.
  if (event.key === " " || event.key === "Enter") return board.cellAt(event.target) >= 0;
  return event.key === "?" || isInsideOrUnfocused(event, root);
}

/** @param {HTMLElement} root @param {BoardInput} input @param {InputCallbacks} callbacks */
function connectButtons(root, input, { isPaused, onInput, onRedraw, onAction }) {
  watchLongPresses(
    find("[data-palette]", root),
    input.game.layout.isSmall ? SLOW_LONG_PRESS_MS : LONG_PRESS_MS,
    (digit) => {
      if (!isPaused()) onInput(input.pressKeyLong(digit));
    },
  );
  watchButtons(root, {
    onAction,
    onDigit(digit) {
      if (!isPaused()) onInput(input.tapKey(digit));
    },
    onMode(mode) {
      input.mode = mode;
      onRedraw();
    },
    onInk(ink) {
      input.pen.ink = ink;
      onRedraw();
    },
    onBackground() {
      input.deselect();
      onRedraw();
    },
  });
}
