// Asks for one of the site's pages without leaving this one.

import { languageHeader } from "../text.js";

const TIMEOUT_MS = 10_000;

/**
 * Null if the site cannot be reached.
 * @param {string} url @param {"GET" | "HEAD"} method
 * @returns {Promise<{status: number, page: Document} | null>}
 */
export async function fetchPage(url, method = "GET") {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(url, { method, headers: languageHeader(), signal: request.signal });
    // Every answer of ours has this header. A proxy's own 404 says nothing about the page.
    if (!response.headers.has("content-security-policy")) return null;
    return { status: response.status, page: new DOMParser().parseFromString(await response.text(), "text/html") };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** Whether Back, Forward or a restored tab led here. The page may then be an old copy from the browser's cache. */
export function isPageFromHistory() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return navigation?.type === "back_forward";
}
