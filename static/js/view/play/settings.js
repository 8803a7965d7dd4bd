import { find } from "../dom.js";
import { keep, recall } from "../storage.js";

/** @typedef {{peers: boolean, same: boolean, tidy: boolean, timer: boolean, vim: boolean}} Settings */

const KEY = "saga.settings";
const YEAR_SECONDS = 365 * 24 * 3600;

/** The defaults are the dialog's own. The object that is returned stays up to date. @param {() => void} onChange */
export function watchSettings(onChange) {
  const dialog = find("#settings");
  const switches = [...dialog.querySelectorAll("input")].filter(({ type }) => type === "checkbox");
  const stored = recall(KEY) ?? {};
  for (const box of switches) box.checked = stored[box.name] ?? box.defaultChecked;
  const read = () => /** @type {Settings} */ (Object.fromEntries(switches.map(({ name, checked }) => [name, checked])));
  const settings = read();

  dialog.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === "theme") {
      document.documentElement.dataset.theme = target.value;
      // A cookie, so that the server can send every page in the right colors from its first byte.
      document.cookie = `saga_theme=${target.value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
    }
    keep(KEY, Object.assign(settings, read()));
    onChange();
  });
  return settings;
}
