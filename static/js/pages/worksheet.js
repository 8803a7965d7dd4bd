import { startSharedParts } from "../controllers/base/shared-parts.js";
import { startWorksheet } from "../controllers/worksheets/worksheet-form.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  startSharedParts();
  startWorksheet();
});
