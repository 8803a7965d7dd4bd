// The day turns at the player's own midnight.

const YEAR_SECONDS = 365 * 24 * 3600;

/** Tells the server how many minutes this device is ahead of UTC. Returns whether that is news to it. */
export function shareUtcOffset() {
  const cookie = `saga_utc_offset=${-new Date().getTimezoneOffset()}`;
  const isSet = () => document.cookie.split("; ").indexOf(cookie) >= 0;
  const wasSet = isSet();
  document.cookie = `${cookie}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  return !wasSet && isSet();
}

/** Such as `2027-01-31`. */
export function localDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
