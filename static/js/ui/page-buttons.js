// Buttons whose attributes say what they do: copy, share, print, and open or close a dialog.

import { findAll, findDialog } from "../platform/dom.js";
import { copy } from "./copy.js";

export function watchPageButtons() {
  document.addEventListener("click", ({ target }) => {
    const control = target instanceof Element ? target.closest("button") : null;
    if (!control) return;
    if (control.dataset.copy) void copy(control.dataset.copy, control);
    if (control.dataset.share) navigator.share({ title: document.title, url: control.dataset.share }).catch(() => {});
    if ("print" in control.dataset) print();
    if (control.dataset.opens) findDialog(control.dataset.opens).showModal();
    if (control.dataset.closes) findDialog(control.dataset.closes).close();
  });
  for (const control of findAll("[data-share]")) control.hidden = !("share" in navigator);
}
