import { startSharedParts } from "../controllers/base/shared-parts.js";
import { sendMovesBeforeLeaving } from "../controllers/classroom/leave-class.js";
import { trackSignedInPupil } from "../controllers/classroom/outdated-tab.js";
import { askWhoAfterAGap } from "../controllers/classroom/shared-device.js";
import { followClassInPlace } from "../controllers/enrollment/follow-class.js";
import { keepListCurrent } from "../controllers/play/game-list.js";
import { find } from "../platform/dom.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  keepListCurrent(find("[data-leave-class]").dataset.leaveClass);
  sendMovesBeforeLeaving();
  askWhoAfterAGap();
  trackSignedInPupil({ leavesIfOutdated: true });
  startSharedParts();
  followClassInPlace();
});
