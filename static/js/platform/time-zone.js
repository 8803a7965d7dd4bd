// The day turns at the player's own midnight.

import { storeCookie } from "./storage.js";

/** @param {string} cookie @returns {boolean} whether it is news to the server */
function share(cookie) {
  const isSet = () => document.cookie.split("; ").indexOf(cookie) >= 0;
  const wasSet = isSet();
  storeCookie(cookie);
  return !wasSet && isSet();
}

/** Tells the server this device's time zone. If that is news, the root gets `data-new-zone`. */
export function shareTimeZone() {
  const news = [
    share(`saga_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}`),
    share(`saga_utc_offset=${-new Date().getTimezoneOffset()}`),
  ];
  if (news.indexOf(true) >= 0) document.documentElement.setAttribute("data-new-zone", "");
}

/** Such as `2027-01-31`. */
export function localDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
