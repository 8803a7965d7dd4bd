// Choosing a kind of puzzle by its picture. The form's menus then offer only that kind's grades.

import { findAll, make, setAria } from "../platform/dom.js";
import { t } from "../text.js";

export function watchKindPictures() {
  for (const pictures of findAll("[data-kind-pictures]")) connect(pictures);
}

/** @param {HTMLElement} pictures */
function connect(pictures) {
  const form = pictures.closest("form");
  const selects = [...(form?.querySelectorAll("select") ?? [])].filter(({ name }) => name === "kind");
  // Safari shows hidden options, so the others leave the menu.
  const menus = selects.map((select) => ({
    select,
    groups: findAll("optgroup", select),
    /** What was last chosen of each kind. @type {Map<string | undefined, string>} */
    chosen: new Map(),
  }));

  /** @param {string} kind */
  function choose(kind) {
    for (const button of findAll("button", pictures)) setAria(button, "pressed", button.dataset.kind === kind);
    for (const option of findAll("[data-for-small]", form ?? pictures)) option.hidden = !/^\dx\d/.test(kind);
    for (const { select, groups, chosen } of menus) {
      chosen.set(select.selectedOptions[0].parentElement?.dataset.kind, select.value);
      const value = chosen.get(kind) ?? select.value;
      select.replaceChildren(...groups.filter((group) => group.dataset.kind === kind));
      const options = [...select.options];
      const isSameGrade = (/** @type {HTMLOptionElement} */ option) =>
        option.value.split(":")[1] === value.split(":")[1];
      select.value = (
        options.find((option) => option.value === value) ??
        options.find(isSameGrade) ??
        options[0]
      ).value;
      foldTechniques(select);
    }
  }

  for (const button of findAll("button", pictures)) button.onclick = () => choose(button.dataset.kind ?? "");
  // Back fills the form in again after the page has loaded, and needs every option for that.
  const followMenu = () => choose(selects[0].selectedOptions[0].parentElement?.dataset.kind ?? "");
  if (document.readyState === "complete") followMenu();
  else addEventListener("load", () => setTimeout(followMenu));
}

/** One option stands for the many techniques until it is chosen. @param {HTMLSelectElement} select */
function foldTechniques(select) {
  const [group] = findAll("[data-folded]", select);
  if (!group || group.contains(select.selectedOptions[0])) return;
  const unfold = make("option", { value: "" }, t("kind-menu-unfold"));
  group.replaceWith(unfold);
  // This comes before `change`, so other listeners never see the stand-in.
  select.oninput = () => {
    if (select.selectedOptions[0] !== unfold) return;
    unfold.replaceWith(group);
    select.value = group.querySelector("option")?.value ?? "";
  };
}
