import { startSharedParts } from "../controllers/base/shared-parts.js";
import { startLiveView } from "../controllers/classroom/live-view.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  startSharedParts();
  startLiveView();
});
