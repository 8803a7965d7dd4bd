// The browser's storage, which may be switched off or full.

const YEAR_SECONDS = 365 * 24 * 3600;

/** Null if storage is off or full, or holds something unreadable. @template T @param {() => T} use */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

export const browserStorage = () => attempt(() => localStorage);

/** @param {string} key @returns {any} Null if there is nothing readable. */
export const loadJson = (key) => attempt(() => JSON.parse(localStorage.getItem(key) ?? "null"));

/** @param {string} key @param {unknown} value Null removes it. */
export function storeJson(key, value) {
  attempt(() => (value === null ? localStorage.removeItem(key) : localStorage.setItem(key, JSON.stringify(value))));
}

let hasAskedToKeep = false;

/** Asks the browser not to clear the site's storage by itself. Firefox asks the user, so call it only for unsent work. */
export function askToKeepStorage() {
  // Over plain HTTP there is no way to ask.
  if (!hasAskedToKeep && isSecureContext) navigator.storage.persist().catch(() => {});
  hasAskedToKeep = true;
}

/** @param {string} cookie Such as `name=value`. */
export function storeCookie(cookie) {
  document.cookie = `${cookie}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

/** A cookie, so that the server can send every page in the right colors from its first byte. @param {string} theme */
export const storeTheme = (theme) => storeCookie(`saga_theme=${theme}`);

/** What this tab kept before a reload. Other tabs have their own. @param {string} key */
export const loadForTab = (key) => attempt(() => sessionStorage.getItem(key));

/** @param {string} key @param {string} value */
export const storeForTab = (key, value) => void attempt(() => sessionStorage.setItem(key, value));

export const clearTabStorage = () => void attempt(() => sessionStorage.clear());
