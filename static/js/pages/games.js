import { sendPendingSaves } from "../controllers/games.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(sendPendingSaves);
