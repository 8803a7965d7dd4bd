import { find } from "../../platform/dom.js";

/**
 * A page has only the last three that suit its size.
 * @typedef {{peers: boolean, same: boolean, tidy: boolean, timer: boolean, vim: boolean}
 *   & {simple?: boolean, simpleWhenSmall?: boolean, shapes?: boolean}} Settings
 */

/**
 * Returns the settings at the start. One that is not stored has the default of its checkbox.
 * @param {Record<string, boolean>} stored
 * @param {{onChange: (settings: Settings) => void, onTheme: (theme: string) => void}} callbacks
 */
export function watchSettingsDialog(stored, { onChange, onTheme }) {
  const dialog = find("#settings");
  const checkboxes = [...dialog.querySelectorAll("input")].filter(({ type }) => type === "checkbox");
  for (const box of checkboxes) box.checked = stored[box.name] ?? box.defaultChecked;

  function readSettings() {
    const entries = checkboxes.map(({ name, checked }) => [name, checked]);
    return /** @type {Settings} */ (Object.fromEntries(entries));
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
