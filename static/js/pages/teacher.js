import { startLiveView } from "../controllers/teacher.js";
import { startWidgets } from "../controllers/widgets.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  startWidgets();
  startLiveView();
});
