// What any page may have: the shared controls, and ratings that are fetched once the page is shown.

import { post } from "../platform/api.js";
import { findAll } from "../platform/dom.js";
import { watchCellNames } from "../ui/cell-names.js";
import { watchKindPictures } from "../ui/kind-pictures.js";
import { guardAgainstStrayPresses } from "../ui/stray-presses.js";
import { watchWidgets } from "../ui/widgets.js";

export function startWidgets() {
  watchWidgets();
  watchCellNames();
  watchKindPictures();
  guardAgainstStrayPresses();
  for (const button of findAll("[data-print]")) button.onclick = () => print();
  for (const placeholder of findAll("[data-rate]")) {
    post("/api/rate", { puzzle: placeholder.dataset.rate }).then(
      ({ text }) => (placeholder.textContent = text),
      // The page is usable without the rating.
      () => {},
    );
  }
}
