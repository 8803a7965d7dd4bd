// Controls that any page may have: dialog, copy and share buttons, and uploads with a size limit.

import { announce, findAll, findDialog, make } from "../platform/dom.js";

const COPY_FEEDBACK_MS = 1600;

export function watchWidgets() {
  document.addEventListener("click", ({ target }) => {
    const control = target instanceof Element ? target.closest("button") : null;
    if (!control) return;
    if (control.dataset.copy) void copy(control.dataset.copy, control);
    if (control.dataset.share) navigator.share({ title: document.title, url: control.dataset.share }).catch(() => {});
    if (control.dataset.opens) findDialog(control.dataset.opens).showModal();
    if (control.dataset.closes) findDialog(control.dataset.closes).close();
  });
  for (const control of findAll("[data-share]")) control.hidden = !("share" in navigator);
  for (const input of findAll("input[data-megabytes]")) {
    input.onchange = () => checkSize(/** @type {HTMLInputElement} */ (input));
  }
}

/** @param {HTMLInputElement} input */
function checkSize(input) {
  const megabytes = Number(input.dataset.megabytes);
  const isTooLarge = (input.files?.[0]?.size ?? 0) > megabytes * 2 ** 20;
  input.setCustomValidity(isTooLarge ? `A file may have ${megabytes} MB at most.` : "");
  input.reportValidity();
}

/** @param {string} text @param {HTMLElement} control Its label says for a moment how it went. */
export async function copy(text, control) {
  let done;
  try {
    await navigator.clipboard.writeText(text);
    done = true;
  } catch {
    done = copyBySelection(text, control);
  }
  const label = control.querySelector("span") ?? control;
  label.dataset.originalText ??= label.textContent ?? "";
  label.textContent = done ? "Copied" : "Not copied";
  announce(label.textContent);
  setTimeout(() => (label.textContent = label.dataset.originalText ?? ""), COPY_FEEDBACK_MS);
}

/** The clipboard API needs HTTPS, which a school's own server often lacks. @param {string} text @param {HTMLElement} control */
function copyBySelection(text, control) {
  const field = make("textarea", { value: text, readOnly: true, className: "visually-hidden" });
  control.after(field);
  field.select();
  const done = document.execCommand("copy");
  field.remove();
  control.focus();
  return done;
}
