import { showOfflineMenu } from "../controllers/offline.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(showOfflineMenu);
