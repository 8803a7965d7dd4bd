import { clearOwnStorage } from "../controllers/privacy/erased.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(clearOwnStorage);
