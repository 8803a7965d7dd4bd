// A value that lasts through a reload, Back and Forward, but not into a new visit to the same address.

import { loadForTab, storeForTab } from "./storage.js";

/**
 * The history entry holds only a name for the visit, and the value is in the tab's storage. Safari throws if a page
 * writes to its history many times a second.
 * @param {string} name
 */
export function visitMemory(name) {
  const visit = history.state?.visit ?? Math.random().toString(36).slice(2);
  const markEntry = () => history.replaceState({ ...history.state, visit }, "");
  markEntry();
  // A link within the page makes a new entry for the same visit.
  addEventListener("hashchange", markEntry);

  const key = `saga.visit.${visit}.${name}`;
  return { load: () => loadForTab(key), store: (/** @type {string} */ value) => storeForTab(key, value) };
}
