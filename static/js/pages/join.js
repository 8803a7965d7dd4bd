import { noteTouches } from "../controllers/shared-device.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(noteTouches);
