import { showOfflineMenu } from "../controllers/offline/offline-page.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(showOfflineMenu);
