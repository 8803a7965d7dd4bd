import { startWidgets } from "../controllers/widgets.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(startWidgets);
