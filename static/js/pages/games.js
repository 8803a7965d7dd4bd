import { keepListCurrent } from "../controllers/games.js";
import { sendMovesBeforeLeaving } from "../controllers/leave-class.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  keepListCurrent();
  sendMovesBeforeLeaving();
});
