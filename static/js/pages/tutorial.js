import { followClass } from "../controllers/enrollment/follow-class.js";
import { startTutorial } from "../controllers/learn/tutorial.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  startTutorial();
  followClass();
});
