import { sendPendingSaves } from "../controllers/games.js";

await sendPendingSaves();
