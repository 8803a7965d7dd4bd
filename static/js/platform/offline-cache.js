// The service worker and its cache. Over plain HTTP a browser has neither, and these do nothing.

/** Whether the service worker has served this page from its cache. */
export const isKeptCopy = () => "keptCopy" in document.documentElement.dataset;

export const canKeepPages = () => "serviceWorker" in navigator;

/** Waits until the page has loaded. @param {unknown} message */
export async function tellWorker(message) {
  if (!canKeepPages()) return;
  if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
  try {
    await navigator.serviceWorker.register("/service-worker.js");
    (await navigator.serviceWorker.ready).active?.postMessage(message);
  } catch {
    // A private window may forbid it, and the site works without.
  }
}

/** @param {string} path @returns {Promise<any>} Null if it is not kept. */
export async function keptJson(path) {
  if (!canKeepPages()) return null;
  const response = await caches.match(path, { ignoreVary: true }).catch(() => null);
  return response?.json() ?? null;
}

/** @param {string} prefix */
export async function clearCaches(prefix) {
  if (!canKeepPages()) return;
  await (await navigator.serviceWorker.getRegistration())?.unregister();
  for (const name of await caches.keys()) if (name.startsWith(prefix)) await caches.delete(name);
}
