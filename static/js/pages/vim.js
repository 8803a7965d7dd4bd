import { startVimPage } from "../controllers/vim.js";

startVimPage();
