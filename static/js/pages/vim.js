import { startVimPage } from "../controllers/vim.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(startVimPage);
