// What any page may have: the shared controls, and ratings that are fetched once the page is shown.

import { post } from "../platform/api.js";
import { findAll } from "../platform/dom.js";
import { guardAgainstStrayPresses } from "../ui/stray-presses.js";
import { watchWidgets } from "../ui/widgets.js";

export function startWidgets() {
  watchWidgets();
  guardAgainstStrayPresses();
  for (const placeholder of findAll("[data-rate]")) {
    post("/api/rate", { puzzle: placeholder.dataset.rate }).then(
      ({ text }) => (placeholder.textContent = text),
      // The page is usable without the rating.
      () => {},
    );
  }
}
