// Turns the mouse, a finger, the Tab key and a screen reader's clicks into actions on cells.

/**
 * @typedef {object} PointerCallbacks
 * @property {() => number} cursor The cell that the cursor is on.
 * @property {(cell: number, withModifier: boolean) => void} onPress The modifier is Shift, Ctrl or Meta.
 * @property {(cell: number) => void} onDragInto
 * @property {(cell: number, aimedAt?: number) => void} onTap With the mark that a mouse or a pen points at.
 * @property {(cell: number) => void} onFocus Not called for the focus that a press brings.
 */

/** How far from a cell's center a drag still counts as inside it, as a share of the cell's size. */
const DRAG_REACH = 0.38;

/** @param {import("../board.js").BoardView} board @param {PointerCallbacks} callbacks */
export function watchPointer(board, { cursor, onPress, onDragInto, onTap, onFocus }) {
  /** @type {"tap" | "drag" | null} */
  let gesture = null;
  const { element } = board;
  element.classList.add("is-draggable");
  element.setAttribute("aria-multiselectable", "true");

  element.addEventListener("pointerdown", (event) => {
    const cell = board.cellAt(event.target);
    // A second finger means a pinch.
    if (!event.isPrimary || event.button !== 0 || cell < 0) {
      gesture = null;
      return;
    }
    const withModifier = event.shiftKey || event.ctrlKey || event.metaKey;
    gesture = withModifier ? "drag" : "tap";
    onPress(cell, withModifier);
  });
  element.addEventListener("pointermove", ({ clientX, clientY, buttons }) => {
    if (!gesture || !buttons) return;
    const cell = board.cellAt(document.elementFromPoint(clientX, clientY));
    if (cell < 0 || cell === cursor() || !isWellInside(board.cells[cell], clientX, clientY)) return;
    gesture = "drag";
    onDragInto(cell);
  });
  element.addEventListener("pointerup", (event) => {
    if (gesture === "tap") onTap(cursor(), markUnder(board.cells[cursor()], event));
    gesture = null;
  });
  element.addEventListener("pointercancel", () => (gesture = null));
  // A screen reader's click comes without a pointer.
  element.addEventListener("click", ({ target, detail }) => {
    const cell = board.cellAt(target);
    if (detail === 0 && cell >= 0) onTap(cell);
  });
  element.addEventListener("focusin", ({ target }) => {
    const cell = board.cellAt(target);
    if (!gesture && cell >= 0) onFocus(cell);
  });
}

/** So that a shaky tap or a diagonal drag does not catch the neighbors. @param {Element} cell @param {number} x @param {number} y */
function isWellInside(cell, x, y) {
  const { left, top, width, height } = cell.getBoundingClientRect();
  return Math.abs(x - left - width / 2) < width * DRAG_REACH && Math.abs(y - top - height / 2) < height * DRAG_REACH;
}

/** A finger is too wide to aim at one. @param {Element} cell @param {PointerEvent} event */
function markUnder(cell, { pointerType, clientX, clientY }) {
  if (pointerType === "touch") return undefined;
  const aimedAt = [...cell.querySelectorAll(".candidates i")].find((mark) => {
    const { left, top, width, height } = mark.getBoundingClientRect();
    return Math.hypot(clientX - left - width / 2, clientY - top - height / 2) < cell.clientWidth / 6;
  });
  const digit = aimedAt?.className.match(/\bd(\d)/)?.[1];
  return digit ? Number(digit) : undefined;
}
