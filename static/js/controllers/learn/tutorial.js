// The tutorial works without a script. This adds reading aloud and the number keys.

import { digitOfKey } from "../../model/keys.js";
import { find, findAll } from "../../platform/dom.js";
import { readAloudWith } from "../../ui/read-aloud.js";
import { guardNewPage } from "../../ui/stray-presses.js";

export function startTutorial() {
  readAloudWith(find("[data-read-aloud]"), () => find("[data-words]").innerText);
  // Next stands where the answer was just tapped.
  guardNewPage();
  document.addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey)
      findAll(`[name=answer][value="${digitOfKey(event)}"]`)[0]?.click();
  });
}
