import { startVimPage } from "../controllers/vim/vim-page.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(startVimPage);
