import { startSignIn } from "../controllers/classroom/sign-in.js";
import { followClassInPlace } from "../controllers/enrollment/follow-class.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  startSignIn();
  followClassInPlace();
});
