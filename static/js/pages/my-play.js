import { keepListCurrent } from "../controllers/games.js";
import { keepBoards } from "../controllers/keep-boards.js";
import { keepTodayCurrent } from "../controllers/today.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  keepTodayCurrent();
  keepListCurrent();
  keepBoards();
});
