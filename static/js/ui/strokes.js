// Dragging a finger or the mouse across an element.

/** Less than the smallest cell. */
const STEP_PX = 12;

/**
 * A quick stroke gives few events, so the points between them are visited too.
 * @param {HTMLElement} element @param {(touched: Element | null, isStart: boolean) => void} visit
 */
export function watchStrokes(element, visit) {
  /** @type {{x: number, y: number} | null} */
  let last = null;

  /** @param {PointerEvent} event */
  function follow({ clientX: x, clientY: y, buttons, isPrimary, type }) {
    if (!isPrimary) return;
    const from = (type === "pointermove" && last) || { x, y };
    last = buttons ? { x, y } : null;
    if (!last) return;
    const steps = Math.ceil(Math.hypot(x - from.x, y - from.y) / STEP_PX) || 1;
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      visit(
        document.elementFromPoint(from.x + (x - from.x) * share, from.y + (y - from.y) * share),
        type === "pointerdown",
      );
    }
  }

  element.addEventListener("pointerdown", follow);
  element.addEventListener("pointermove", follow);
  element.addEventListener("pointerleave", () => (last = null));
}
