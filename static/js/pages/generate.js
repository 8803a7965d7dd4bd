import { startSharedParts } from "../controllers/base/shared-parts.js";
import { startCode } from "../controllers/generate/code-listing.js";
import { startGenerator } from "../controllers/generate/generator.js";
import { pageData } from "../platform/dom.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  startSharedParts();
  if (document.getElementById("setup")) startGenerator(pageData("setup"));
  else startCode();
});
