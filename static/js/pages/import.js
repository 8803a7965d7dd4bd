import { startGridEditor } from "../controllers/import.js";
import { startWidgets } from "../controllers/widgets.js";

startWidgets();
startGridEditor();
