import { startSharedParts } from "../controllers/base/shared-parts.js";
import { startSlides } from "../controllers/learn/slides.js";
import { pageData } from "../platform/dom.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  startSharedParts();
  startSlides(pageData("name"), pageData("slides"));
});
