import { startProjector } from "../controllers/classroom/projector.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(startProjector);
