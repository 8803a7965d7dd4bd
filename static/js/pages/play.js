import { PlayController } from "../controllers/play.js";
import { startWidgets } from "../controllers/widgets.js";
import { pageData } from "../platform/dom.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  startWidgets();
  void new PlayController(pageData("setup")).start();
});
