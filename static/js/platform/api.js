// Requests to the server.

const TIMEOUT_MS = 15_000;

export class ApiError extends Error {
  /** @param {string} message @param {number} status 0 when the server could not be reached. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** Rejects with an `ApiError`, whose message can be shown as it is. @param {string} url @param {unknown} body @returns {Promise<any>} */
export async function post(url, body) {
  const unreachable = "The server cannot be reached. Try again in a moment.";
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
    // Lets a last save finish after the tab has closed. Where this is ignored, the next page sends the stored copy.
    keepalive: document.hidden,
    signal: timeout.signal,
  }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  clearTimeout(timer);
  if (response?.ok && reply) return reply;
  if (reply?.error) throw new ApiError(reply.error.message, response?.status ?? 0);
  // Anything but our own JSON comes from a proxy or a sign-in portal, and counts as a temporary outage.
  throw new ApiError(unreachable, 0);
}

/**
 * Posts fields as a form would, without leaving the page. Returns whether the server took them, which it shows by redirecting.
 * @param {string} url @param {FormData} fields
 */
export async function postForm(url, fields) {
  const body = new URLSearchParams([...fields].map(([name, value]) => [name, String(value)]));
  const response = await fetch(url, { method: "POST", body, redirect: "manual" }).catch(() => null);
  return response?.type === "opaqueredirect";
}

export async function isReachable() {
  const response = await fetch("/healthz", { cache: "no-store" }).catch(() => null);
  return response?.ok ?? false;
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
