import { keepListCurrent } from "../controllers/games.js";
import { sendMovesBeforeLeaving } from "../controllers/leave-class.js";
import { askWhoAfterAGap } from "../controllers/shared-device.js";
import { startWidgets } from "../controllers/widgets.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  keepListCurrent();
  sendMovesBeforeLeaving();
  askWhoAfterAGap();
  startWidgets();
});
