import { startProjector } from "../controllers/projector.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(startProjector);
