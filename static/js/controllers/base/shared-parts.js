// Starts the parts that templates/base gives to any page.

import { post } from "../../platform/api.js";
import { findAll } from "../../platform/dom.js";
import { watchCellNames } from "../../ui/cell-names.js";
import { watchKindPictures } from "../../ui/kind-pictures.js";
import { watchPageButtons } from "../../ui/page-buttons.js";
import { guardAgainstStrayPresses } from "../../ui/stray-presses.js";
import { watchUploadLimits } from "../../ui/upload-limit.js";

export function startSharedParts() {
  watchPageButtons();
  watchUploadLimits();
  watchCellNames();
  watchKindPictures();
  guardAgainstStrayPresses();

  for (const placeholder of findAll("[data-rate]")) {
    post("/api/rate", { puzzle: placeholder.dataset.rate }).then(
      ({ text }) => (placeholder.textContent = text),
      // The page is usable without the rating.
      () => {},
    );
  }
}
