// The browser's storage, which may be switched off or full.

/** @returns {Storage | null} */
export function storage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/** @param {string} key @returns {any} Null if there is nothing readable. */
export function recall(key) {
  try {
    return JSON.parse(storage()?.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value Null removes it. */
export function keep(key, value) {
  try {
    if (value === null) storage()?.removeItem(key);
    else storage()?.setItem(key, JSON.stringify(value));
  } catch {
    // It then lasts as long as the page.
  }
}
