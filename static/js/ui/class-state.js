// Shows whether a class is open, locked, paused, closed or deleted, on the teacher's page and the projector.

import { find, findAll, make } from "../platform/dom.js";
import { t } from "../text.js";

/** @param {{locked: boolean, closed: boolean, paused: boolean}} settings */
export function showClassState({ locked, closed, paused }) {
  const statesUnlessClosed = [locked ? "locked" : "open", paused ? "paused" : "running"];
  const states = closed ? ["closed"] : statesUnlessClosed;
  for (const element of findAll("[data-shown-while]")) {
    element.hidden = !element.dataset.shownWhile?.split(" ").some((state) => states.includes(state));
  }
}

/** @param {Document} page A newer copy of the projector's page. */
export function updateProjector(page) {
  const [shown, newer] = [document, page].map((root) => find("[data-projector]", root));
  if (!shown.isEqualNode(newer)) shown.replaceChildren(...newer.childNodes);
}

export function showClassDeleted() {
  const link = make("a", { href: "/class" }, t("watching-classes"));
  const notice = make("p", { className: "notice", role: "alert" }, t("watching-gone"), " ", link);

  find("main").replaceChildren(notice);
}
