// A stream of server-sent events that stays connected while its tab is visible.

const RECONNECT_MS = 2000;
/** The server sends an event at least every ten seconds. A connection can die without any error. */
const MAX_SILENCE_MS = 25_000;

/**
 * @typedef {object} StreamCallbacks
 * @property {() => void} onInterrupted Events may be missed from now until the next one comes.
 * @property {() => void} onRefused The address answered, but with no stream.
 */

/**
 * A hidden tab closes its connection, because a browser has only six for the whole site.
 * @param {string} url @param {Record<string, (data: string) => void>} handlers By event name.
 * @param {StreamCallbacks} callbacks
 * @returns {() => void} Ends the subscription.
 */
export function subscribe(url, handlers, { onInterrupted, onRefused }) {
  /** @type {EventSource | null} */
  let stream = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let reconnectTimer;

  /** @param {number} delay */
  function reconnectAfter(delay) {
    clearTimeout(reconnectTimer);
    reconnectTimer = setTimeout(reconnect, delay);
  }

  function disconnect() {
    clearTimeout(reconnectTimer);
    stream?.close();
  }

  function reconnect() {
    disconnect();
    onInterrupted();
    connect();
  }

  function connect() {
    if (document.hidden) return;
    stream = new EventSource(url);
    reconnectAfter(MAX_SILENCE_MS);
    for (const [name, handler] of Object.entries(handlers)) {
      stream.addEventListener(name, ({ data }) => {
        reconnectAfter(MAX_SILENCE_MS);
        handler(data);
      });
    }
    stream.onerror = () => {
      onInterrupted();
      // The browser retries a broken connection by itself, but not an error status.
      if (stream?.readyState !== EventSource.CLOSED) return;
      reconnectAfter(RECONNECT_MS);
      onRefused();
    };
  }

  document.addEventListener("visibilitychange", reconnect);
  connect();
  return () => {
    document.removeEventListener("visibilitychange", reconnect);
    disconnect();
  };
}
