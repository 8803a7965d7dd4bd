const PATIENCE_MS = 15_000;

export class Refusal extends Error {
  /** @param {string} message @param {number} status 0 when the server could not be reached. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** Rejects with a `Refusal`, whose message can be shown as it is. @param {string} url @param {unknown} body @returns {Promise<any>} */
export async function post(url, body) {
  const unreachable = "The server cannot be reached. Try again in a moment.";
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
    // Lets a last save finish after the tab has closed.
    keepalive: document.hidden,
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  if (response?.ok && reply) return reply;
  // Anything but our own JSON comes from a proxy or a sign-in portal in between, and will pass.
  throw reply?.error ? new Refusal(reply.error.message, response?.status ?? 0) : new Refusal(unreachable, 0);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
