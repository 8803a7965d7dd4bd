// Copies a text at the press of a button.

import { announce, make } from "../platform/dom.js";
import { t } from "../text.js";

const COPY_FEEDBACK_MS = 1600;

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
  label.textContent = done ? t("copy-done") : t("copy-failed");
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
