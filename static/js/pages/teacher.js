import { startLiveView } from "../controllers/teacher.js";
import { startWidgets } from "../controllers/widgets.js";

startWidgets();
startLiveView();
