// Keeps the preview of a class list in step with the teacher's choices.

import { announce, find } from "../../platform/dom.js";
import { pageAfter } from "../../platform/form-page.js";

export function watchListPreview() {
  // The preview answers a POST and is not cached, so Back to it would end in the browser's error page.
  history.replaceState(history.state, "", location.href);
  const form = document.querySelector("[data-preview]");
  if (!(form instanceof HTMLFormElement)) return;
  let latest = 0;
  form.addEventListener("change", async () => {
    const turn = ++latest;
    const plan = (await pageAfter(form))?.querySelector("[data-plan]");
    // Without an answer the old rows stay. The server then shows the new ones before it accepts them.
    if (!plan || turn !== latest) return;
    const focused = document.activeElement?.id;
    find("[data-plan]").replaceWith(plan);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    announce(find("[data-summary]").textContent ?? "");
  });
}
