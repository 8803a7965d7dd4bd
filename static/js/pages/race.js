import { startSharedParts } from "../controllers/base/shared-parts.js";
import { followClass } from "../controllers/enrollment/follow-class.js";
import { startRace } from "../controllers/learn/race.js";
import { pageData } from "../platform/dom.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  startSharedParts();
  startRace(pageData("puzzle"), pageData("searches"));
  followClass();
});
