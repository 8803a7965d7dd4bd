// The lists on the offline page.

import { find, make } from "../platform/dom.js";

/** @param {import("../model/offline-menu.js").OfflineMenu["sections"]} sections @param {boolean} needsServer */
export function drawOfflineMenu(sections, needsServer) {
  const item = (/** @type {import("../model/offline-menu.js").Choice} */ { path, name, note }) =>
    make("li", {}, make("a", { href: path }, make("strong", {}, name), make("small", {}, note)));
  const lists = sections.map(({ title, choices }) =>
    make("section", {}, make("h2", {}, title), make("ul", {}, ...choices.map(item))),
  );
  find("[data-kept]").replaceChildren(...lists);
  find("[data-none]").hidden = sections.length > 0;
  find("[data-needs-server]").hidden = !needsServer;
}
