// "Continue on another device".

import { messageOf, post } from "../../platform/api.js";
import { openHandoverDialog, showHandoverError, showHandoverLink } from "../../ui/play/handover-dialog.js";

/** @param {string} url Where the link is requested. @param {string | undefined} path The page that it leads to. @param {() => Promise<void>} saveGame */
export async function offerHandover(url, path, saveGame) {
  openHandoverDialog();
  try {
    await saveGame();
    showHandoverLink(await post(url, { path }));
  } catch (error) {
    showHandoverError(messageOf(error));
  }
}
