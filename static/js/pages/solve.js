import { startSharedParts } from "../controllers/base/shared-parts.js";
import { followClass } from "../controllers/enrollment/follow-class.js";
import { startSolver } from "../controllers/solve/solver.js";
import { pageData } from "../platform/dom.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  startSharedParts();
  if (document.getElementById("steps")) startSolver(pageData("setup"), pageData("steps"));
  followClass();
});
