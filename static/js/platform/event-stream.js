// A stream of server-sent events that stays connected while its tab is visible.

const RECONNECT_MS = 2000;

/**
 * A hidden tab closes its connection, because a browser has only six for the whole site.
 * @param {string} url @param {Record<string, (data: string) => void>} handlers By event name. @param {() => void} onError
 */
export function subscribe(url, handlers, onError) {
  /** @type {EventSource | null} */
  let current = null;

  function connect() {
    current?.close();
    if (document.hidden) return;
    const stream = new EventSource(url);
    current = stream;
    for (const [name, handler] of Object.entries(handlers)) stream.addEventListener(name, ({ data }) => handler(data));
    stream.onerror = () => {
      onError();
      // The browser retries a broken connection by itself, but not an error status from a proxy.
      if (stream.readyState !== EventSource.CLOSED) return;
      setTimeout(() => {
        if (current === stream) connect();
      }, RECONNECT_MS);
    };
  }

  document.addEventListener("visibilitychange", connect);
  connect();
}
