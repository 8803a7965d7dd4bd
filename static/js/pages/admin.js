import { startWidgets } from "../controllers/widgets.js";

startWidgets();
