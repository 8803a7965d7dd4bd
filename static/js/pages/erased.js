import { clearOwnStorage } from "../controllers/erased.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(clearOwnStorage);
