import { startWidgets } from "../view/widgets.js";

startWidgets();
