// The browser's part of erasing a visitor's data.

import { CACHE_PREFIX } from "../../model/kept-boards.js";
import { clearCaches } from "../../platform/offline-cache.js";
import { browserStorage, clearTabStorage } from "../../platform/storage.js";

/** Moves that are waiting to be sent would bring their games back. */
export function clearOwnStorage() {
  const storage = browserStorage();
  for (const key of Object.keys(storage ?? {})) if (key.startsWith("saga.")) storage?.removeItem(key);
  clearTabStorage();
  void clearCaches(CACHE_PREFIX);
}
