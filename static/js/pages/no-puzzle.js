import { find } from "../view/dom.js";

// The page is of no use without a puzzle, so the dialog cannot be dismissed.
const dialog = find("#noPuzzle", document, HTMLDialogElement);
dialog.close();
dialog.showModal();
dialog.addEventListener("cancel", (event) => event.preventDefault());
dialog.onclose = () => dialog.open || dialog.showModal();
