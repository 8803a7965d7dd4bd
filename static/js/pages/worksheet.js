import { startWidgets } from "../controllers/widgets.js";
import { startWorksheet } from "../controllers/worksheet.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  startWidgets();
  startWorksheet();
});
