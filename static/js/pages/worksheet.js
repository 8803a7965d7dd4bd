import { startWidgets } from "../controllers/widgets.js";
import { find } from "../platform/dom.js";
import { runPageScript } from "../platform/page-script.js";

const form = find("[data-sheet-form]", document, HTMLFormElement);

function drawPreview() {
  const fields = new FormData(form);
  find("[data-sheet]").dataset.sheet = String(fields.get("per_page"));
  find("[data-sheet-title]").textContent = String(fields.get("title")).trim() || "Sudoku";
}

runPageScript(() => {
  startWidgets();
  form.oninput = drawPreview;
  drawPreview();
});
