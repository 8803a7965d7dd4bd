import { find } from "../../platform/dom.js";

/**
 * A page has only the last three that suit its size.
 * @typedef {{peers: boolean, same: boolean, tidy: boolean, timer: boolean, vim: boolean}
 *   & {instant: boolean, contrast: boolean, marks: "auto" | "fixed" | "row"}
 *   & {simple?: boolean, simpleWhenSmall?: boolean, shapes?: boolean}} Settings
 */

/**
 * Returns the settings at the start. One that is not stored has the default of its checkbox.
 * @param {Record<string, boolean | string>} stored
 * @param {{onChange: (settings: Settings) => void, onTheme: (theme: string) => void}} callbacks
 */
export function watchSettingsDialog(stored, { onChange, onTheme }) {
  const dialog = find("#settings");
  const checkboxes = [...dialog.querySelectorAll("input")].filter(({ type }) => type === "checkbox");
  for (const box of checkboxes) box.checked = Boolean(stored[box.name] ?? box.defaultChecked);
  const markPlaces = [...dialog.querySelectorAll("input")].filter(({ name }) => name === "marks");
  (markPlaces.find(({ value }) => value === stored.marks) ?? markPlaces[0]).checked = true;

  function readSettings() {
    const entries = checkboxes.map(({ name, checked }) => [name, checked]);
    const marks = markPlaces.find(({ checked }) => checked)?.value;
    return /** @type {Settings} */ ({ ...Object.fromEntries(entries), marks });
  }

  dialog.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === "theme") {
      document.documentElement.dataset.theme = target.value;
      onTheme(target.value);
    }
    onChange(readSettings());
  });
  return readSettings();
}

/** For a setting that also has a button outside the dialog. @param {keyof Settings} name */
export function toggleSetting(name) {
  find(`#settings [name=${name}]`).click();
}

/** @param {boolean} isAllowed Whether the class allows Check. */
export function allowInstantCheck(isAllowed) {
  find("#settings [name=instant]", document, HTMLInputElement).disabled = !isAllowed;
  find("[data-check-is-off]").hidden = isAllowed;
}
