import { startCode } from "../controllers/code.js";
import { startGenerator } from "../controllers/generate.js";
import { startWidgets } from "../controllers/widgets.js";
import { pageData } from "../platform/dom.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  startWidgets();
  if (document.getElementById("setup")) startGenerator(pageData("setup"));
  else startCode();
});
