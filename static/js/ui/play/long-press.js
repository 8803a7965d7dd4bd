// A long press on a key of the palette.

/** @param {HTMLElement} palette @param {number} ms @param {(digit: number) => void} onLongPress */
export function watchLongPresses(palette, ms, onLongPress) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let hasFired = false;

  palette.addEventListener("pointerdown", ({ target, button }) => {
    const digit = Number(target instanceof Element && target.closest("button")?.dataset.digit);
    clearTimeout(timer);
    hasFired = false;
    if (!digit || button !== 0) return;
    timer = setTimeout(() => {
      hasFired = true;
      onLongPress(digit);
    }, ms);
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
    palette.addEventListener(type, () => clearTimeout(timer));
  }
  // Some browsers end a long press with a click, and some with a menu. A keyboard's click has no detail.
  palette.addEventListener("click", (event) => hasFired && event.detail > 0 && event.stopPropagation());
  palette.addEventListener("contextmenu", (event) => event.preventDefault());
}
