import { keepBoards } from "../controllers/keep-boards.js";
import { sendMovesBeforeLeaving } from "../controllers/leave-class.js";
import { trackSignedInPupil } from "../controllers/outdated-tab.js";
import { PlayController } from "../controllers/play.js";
import { askWhoAfterAGap } from "../controllers/shared-device.js";
import { startWidgets } from "../controllers/widgets.js";
import { pageData } from "../platform/dom.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  startWidgets();
  sendMovesBeforeLeaving();
  askWhoAfterAGap();
  // On a pupil's own device, an outdated board stops and says why.
  trackSignedInPupil({ leavesIfOutdated: document.querySelector("dialog#who") !== null });
  const setup = pageData("setup");
  void new PlayController(setup).start();
  keepBoards(setup);
});
