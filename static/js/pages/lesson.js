import { followClass } from "../controllers/enrollment/follow-class.js";
import { startLesson } from "../controllers/learn/lesson.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  startLesson();
  followClass();
});
