import { startSlides } from "../controllers/slides.js";
import { startWidgets } from "../controllers/widgets.js";
import { pageData } from "../platform/dom.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  startWidgets();
  startSlides(pageData("name"), pageData("slides"));
});
