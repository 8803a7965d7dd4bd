import { keepListCurrent } from "../controllers/games.js";

keepListCurrent();
