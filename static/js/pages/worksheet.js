import { find } from "../view/dom.js";

const form = find("[data-sheet-form]", document, HTMLFormElement);

function sketch() {
  const fields = new FormData(form);
  find("[data-sheet]").dataset.sheet = String(fields.get("per_page"));
  find("[data-sheet-title]").textContent = String(fields.get("title")).trim() || "Sudoku";
}

form.oninput = sketch;
sketch();
