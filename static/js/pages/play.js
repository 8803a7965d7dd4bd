import { sendMovesBeforeLeaving } from "../controllers/leave-class.js";
import { PlayController } from "../controllers/play.js";
import { askWhoAfterAGap } from "../controllers/shared-device.js";
import { startWidgets } from "../controllers/widgets.js";
import { pageData } from "../platform/dom.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  startWidgets();
  sendMovesBeforeLeaving();
  askWhoAfterAGap();
  void new PlayController(pageData("setup")).start();
});
