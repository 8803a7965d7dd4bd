// Whether the page's script runs. `data-script` on the root is "expected" or "running", and absent on a plain page.

/** How long the controls of a script that has not arrived stay on the page. */
const PATIENCE_MS = 8000;

const { dataset } = document.documentElement;

/** These are the newest features that the scripts need. */
const isSupported = () => "HTMLDialogElement" in window && "structuredClone" in window && "findLast" in Array.prototype;

/** Call before the first paint, so that the layout does not shift when the script arrives. */
export function expectPageScript() {
  if (isSupported()) dataset.script = "expected";
  // Modules have run or failed by this event.
  document.addEventListener("DOMContentLoaded", showPlainPageUnlessRunning);
  setTimeout(showPlainPageUnlessRunning, PATIENCE_MS);
}

/** Every page's entry goes through here. A script that is late still takes over, and one without its messages does not. @param {() => unknown} start */
export function runPageScript(start) {
  if (!isSupported() || !MESSAGES) return;
  dataset.script = "running";
  start();
}

function showPlainPageUnlessRunning() {
  if (dataset.script === "running" || !document.querySelector("script[type=module]")) return;
  delete dataset.script;
  // While scripts are on, the browser keeps the server's markup in a <noscript> as text.
  for (const noscript of document.querySelectorAll("noscript")) {
    noscript.outerHTML = `<div class="no-js-only">${noscript.textContent}</div>`;
  }
}
