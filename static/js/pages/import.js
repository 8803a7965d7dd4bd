import { startSharedParts } from "../controllers/base/shared-parts.js";
import { startGridEditor } from "../controllers/editor/grid-editor.js";
import { followClass } from "../controllers/enrollment/follow-class.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  startSharedParts();
  startGridEditor();
  followClass();
});
