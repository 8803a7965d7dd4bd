import { keepTodayCurrent } from "../controllers/daily/today.js";
import { keepBoards } from "../controllers/offline/keep-boards.js";
import { keepListCurrent } from "../controllers/play/game-list.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  keepTodayCurrent();
  keepListCurrent();
  keepBoards();
});
