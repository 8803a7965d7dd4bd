import { findDialog } from "../platform/dom.js";

// The page is of no use without a puzzle, so the dialog cannot be dismissed.
const dialog = findDialog("noPuzzle");
// It arrives open but not modal, and must be closed before it can be shown as a modal.
dialog.close();
dialog.showModal();
dialog.addEventListener("cancel", (event) => event.preventDefault());
dialog.onclose = () => dialog.open || dialog.showModal();
