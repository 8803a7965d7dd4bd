// What the oldest supported browsers can do, by MDN's compatibility data.

import { createRequire } from "node:module";
import browserslist from "browserslist";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const FLOOR = browserslist().map((browser) => browser.replace("ios_saf", "safari_ios").split(" "));

const isAtMost = (version, limit) => version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;

/** A prefix counts, because the bundler adds it. */
function covers({ version_added: added, version_removed: removed, flags, alternative_name: otherName }, version) {
  if (!added || added === "preview" || flags || otherName) return false;
  return isAtMost(added, version) && !(removed && isAtMost(removed, version));
}

/** The data on a feature such as "css.selectors.has", if there is any. */
export const lookUp = (feature) => feature.split(".").reduce((node, key) => node?.[key], data)?.__compat;

/** The browsers of the floor that lack the feature. None for a name that the data does not know. */
export function browsersWithout(feature) {
  const support = lookUp(feature)?.support;
  if (!support) return [];
  const lacking = FLOOR.filter(([name, version]) => ![support[name]].flat().some((entry) => covers(entry, version)));
  return lacking.map((browser) => browser.join(" "));
}
