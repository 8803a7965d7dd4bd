import { findDialog } from "../platform/dom.js";
import { runPageScript } from "../platform/page-script.js";

runPageScript(() => {
  // The page is of no use without a puzzle, so the dialog cannot be dismissed.
  const dialog = findDialog("noPuzzle");
  // It arrives open but not modal, and must be closed before it can be shown as a modal.
  dialog.close();
  dialog.classList.remove("in-page");
  dialog.showModal();
  dialog.addEventListener("cancel", (event) => event.preventDefault());
  dialog.onclose = () => dialog.open || dialog.showModal();
});
