// Picking cells with a mouse, a finger, the Tab key or a screen reader.

/**
 * @param {import("./board.js").BoardView} board @param {import("../model/controls.js").Controls} controls
 * @param {(changed: boolean) => void} done Told whether the game changed.
 */
export function watchPointer(board, controls, done) {
  /** @type {"tap" | "drag" | null} */
  let gesture = null;
  const { element } = board;
  element.classList.add("is-draggable");
  element.ariaMultiSelectable = "true";

  element.addEventListener("pointerdown", (event) => {
    const cell = board.cellAt(event.target);
    // A second finger means a pinch.
    gesture = event.isPrimary && event.button === 0 && cell >= 0 ? "tap" : null;
    if (!gesture) return;
    if (event.shiftKey || event.ctrlKey || event.metaKey) {
      gesture = "drag";
      controls.toggle(cell);
    } else {
      controls.select(cell);
    }
    done(false);
  });
  element.addEventListener("pointermove", ({ clientX, clientY, buttons }) => {
    const cell = gesture && buttons ? board.cellAt(document.elementFromPoint(clientX, clientY)) : -1;
    if (cell < 0 || cell === controls.cursor || !isWellInside(board.cells[cell], clientX, clientY)) return;
    gesture = "drag";
    controls.held = null;
    controls.select(cell, true);
    done(false);
  });
  element.addEventListener("pointerup", () => {
    if (gesture === "tap") done(controls.tapCell(controls.cursor));
    gesture = null;
  });
  element.addEventListener("pointercancel", () => (gesture = null));
  // A screen reader's click comes without a pointer.
  element.addEventListener("click", ({ target, detail }) => {
    if (detail === 0 && board.cellAt(target) >= 0) done(controls.tapCell(board.cellAt(target)));
  });
  element.addEventListener("focusin", ({ target }) => {
    const cell = board.cellAt(target);
    if (gesture || cell < 0 || (cell === controls.cursor && (controls.selected.length > 0 || controls.held !== null)))
      return;
    controls.select(cell);
    done(false);
  });
}

/** So that a shaky tap or a diagonal drag does not catch the neighbors. @param {Element} cell @param {number} x @param {number} y */
function isWellInside(cell, x, y) {
  const { left, top, width, height } = cell.getBoundingClientRect();
  return Math.abs(x - left - width / 2) < width * 0.38 && Math.abs(y - top - height / 2) < height * 0.38;
}
