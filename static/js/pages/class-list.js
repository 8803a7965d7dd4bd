import { startSharedParts } from "../controllers/base/shared-parts.js";
import { watchListPreview } from "../controllers/classroom/list-preview.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  startSharedParts();
  watchListPreview();
});
