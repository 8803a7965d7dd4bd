import { keepListCurrent } from "../controllers/games.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(keepListCurrent);
