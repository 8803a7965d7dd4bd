// What any page may have: dialogs, copy and share buttons, ratings to fetch, uploads with a limit.

import { post } from "./api.js";
import { announce, findAll, make } from "./dom.js";

export function startWidgets() {
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    const control = target.closest("button");
    if (control?.dataset.copy) void copy(control.dataset.copy, control);
    if (control?.dataset.share) navigator.share({ title: document.title, url: control.dataset.share }).catch(() => {});
    if (control && !("command" in control)) obey(control);
  });
  for (const control of findAll("[data-share]")) control.hidden = !("share" in navigator);
  for (const blank of findAll("[data-rate]")) {
    post("/api/rate", { puzzle: blank.dataset.rate }).then(
      ({ text }) => (blank.textContent = text),
      () => {},
    );
  }
  for (const input of findAll("input[data-megabytes]"))
    input.onchange = () => checkSize(/** @type {HTMLInputElement} */ (input));
}

/** Stands in for `commandfor` in browsers that lack it. @param {HTMLElement} control */
function obey(control) {
  const dialog = document.getElementById(control.getAttribute("commandfor") ?? "");
  if (!(dialog instanceof HTMLDialogElement)) return;
  if (control.getAttribute("command") === "close") dialog.close();
  else dialog.showModal();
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
  const done =
    (await (navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    ) ?? false)) || copyBySelection(text, control);
  const label = control.querySelector("span") ?? control;
  label.dataset.usual ??= label.textContent ?? "";
  label.textContent = done ? "Copied" : "Not copied";
  announce(label.textContent);
  setTimeout(() => (label.textContent = label.dataset.usual ?? ""), 1600);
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
