import { startSharedParts } from "../controllers/base/shared-parts.js";
import { followClass } from "../controllers/enrollment/follow-class.js";
import { startLab } from "../controllers/learn/lab.js";
import { pageData } from "../platform/dom.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  startSharedParts();
  startLab(pageData("puzzle"), pageData("search"));
  followClass();
});
