// "Continue on another device".

import { messageOf, post } from "../platform/api.js";
import { openHandoverDialog, showHandoverError, showHandoverLink } from "../ui/play/handover-dialog.js";

/** @param {string} url Where the link is requested. @param {() => Promise<void>} saveGame */
export async function offerHandover(url, saveGame) {
  openHandoverDialog();
  try {
    await saveGame();
    const puzzle = new URLSearchParams(location.search).get("puzzle");
    const path = location.pathname + (puzzle ? `?puzzle=${puzzle.trim()}` : "");
    showHandoverLink(await post(url, { path }));
  } catch (error) {
    showHandoverError(messageOf(error));
  }
}
