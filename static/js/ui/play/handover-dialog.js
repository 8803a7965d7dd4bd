// The dialog of "Continue on another device".

import { find, findDialog, make } from "../../platform/dom.js";
import { SLOT, around, t } from "../../text.js";

const body = () => find("[data-body]", findDialog("handover"));

export function openHandoverDialog() {
  body().replaceChildren(make("p", {}, t("transfer-making")));
  findDialog("handover").showModal();
}

/** @param {{url: string, qr: string, code?: string, minutes: number}} link */
export function showHandoverLink({ url, qr, code, minutes }) {
  const src = `data:image/svg+xml,${encodeURIComponent(qr)}`;
  const image = make("img", { className: "qr", src, alt: t("transfer-qr") });
  const field = make("input", {
    className: "form-control",
    readOnly: true,
    "aria-label": t("transfer-link"),
    value: url,
  });
  const copyButton = make("button", { className: "btn", type: "button" }, make("span", {}, t("copy-button")));
  copyButton.dataset.copy = url;
  body().replaceChildren(image, make("div", { className: "copy-field" }, field, copyButton));
  if (code) {
    const returnCode = make("strong", { className: "code", translate: false }, code);
    body().append(make("p", {}, ...around(t("transfer-code", { code: SLOT }), returnCode)));
  }

  body().append(make("p", { className: "quiet" }, t("transfer-warning", { minutes })));
  if (!code && matchMedia("(display-mode: standalone)").matches) body().append(linkForm());
}

/** An installed app has no address bar, and on iOS it has cookies of its own. */
function linkForm() {
  const field = make("input", { className: "form-control", id: "other-link", type: "url", required: true });
  const label = make("label", { className: "field", htmlFor: field.id }, t("transfer-paste"));
  const open = make("button", { className: "btn" }, t("transfer-open"));
  const form = make("form", {}, label, make("div", { className: "copy-field" }, field, open));
  const isLink = () => field.value.startsWith(`${location.origin}/continue/`);
  field.oninput = () => field.setCustomValidity(isLink() ? "" : t("transfer-invalid"));
  form.onsubmit = (event) => {
    event.preventDefault();
    location.assign(field.value);
  };
  return form;
}

/** @param {string} message */
export function showHandoverError(message) {
  body().replaceChildren(make("p", { className: "notice notice-bad", role: "alert" }, message));
}
