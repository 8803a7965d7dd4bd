// What a pupil's pages show when the teacher changes something.

import { announce, find, findAll, findDialog, setText } from "../platform/dom.js";
import { t } from "../text.js";

/** Sent to the document when the page is covered, so that a replay can stop. */
export const COVER_EVENT = "classcover";

/** @param {string} name */
export function drawPupilName(name) {
  for (const element of findAll("[data-pupil-name]")) setText(element, name);
}

/** @param {string | null} homePath Null once the class is gone. */
export function drawClassLinks(homePath) {
  for (const link of findAll("[data-class-link]")) {
    link.setAttribute("href", homePath ?? "/c");
    setText(link, homePath ? t("frame-back-to-class") : t("stopped-join"));
  }
}

/** It stays until it is dismissed or other news comes. @param {string} text @param {() => void} [onDismiss] */
export function showNews(text, onDismiss) {
  if (!text) return;
  const notice = find("[data-class-news]");
  setText(find("[data-text]", notice), text);
  notice.hidden = false;
  announce(text);
  find("button", notice).onclick = () => {
    notice.hidden = true;
    onDismiss?.();
  };
}

/** Covers the whole page for as long as there is a reason. @param {string | null} reason */
export function coverPage(reason) {
  const dialog = findDialog("class-stop");
  setText(find("h2", dialog), reason ?? "");
  // Some browsers let Escape close any dialog.
  dialog.onclose = reason ? () => dialog.open || dialog.showModal() : null;
  if (dialog.open === Boolean(reason)) return;
  if (reason) {
    dialog.showModal();
    document.dispatchEvent(new Event(COVER_EVENT));
  } else {
    dialog.close();
    announce(t("stopped-go-on"));
  }
}

/** Returns false if it had to leave a part in which something is typed. @param {Document} page A newer copy of this page. */
export function replaceChangedParts(page) {
  let isWhole = true;
  for (const part of findAll("[data-follows-class]")) {
    const newer = page.getElementById(part.id);
    if (!newer || newer.textContent === part.textContent) continue;
    if ([...part.querySelectorAll("input")].some((input) => input.type === "text" && input.value)) isWhole = false;
    else part.replaceChildren(...newer.childNodes);
  }
  return isWhole;
}
