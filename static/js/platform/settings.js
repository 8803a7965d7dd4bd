// The player's settings, which this browser keeps.

import { loadJson, storeJson } from "./storage.js";

const KEY = "saga.settings";

/** @returns {Record<string, boolean | string>} */
export const loadSettings = () => loadJson(KEY) ?? {};

/** @param {Record<string, boolean | string>} changed */
export const storeSettings = (changed) => storeJson(KEY, { ...loadSettings(), ...changed });

/** High contrast holds on every page. @param {unknown} isHigh */
export const showContrast = (isHigh) => document.documentElement.toggleAttribute("data-high-contrast", Boolean(isHigh));
