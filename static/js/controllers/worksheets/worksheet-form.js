// The worksheet form: its preview, and the progress of its puzzles before the PDF opens.

import { worksheetUrl } from "../../model/urls.js";
import { ApiError, post } from "../../platform/api.js";
import { announce, find } from "../../platform/dom.js";
import { t } from "../../text.js";

/** No answer in time, or a full queue. */
const RETRY_STATUSES = [0, 503];
const RETRY_PAUSE_MS = 2000;

export function startWorksheet() {
  const form = find("[data-sheet-form]", document, HTMLFormElement);
  const panel = find("[data-sheet-progress]");
  const bar = find("progress", panel, HTMLProgressElement);
  let making = new AbortController();

  /** @param {string} text */
  function showStatus(text) {
    // Twice a second would be too often for a screen reader, which can ask the bar.
    if (panel.hidden) announce(text);
    find("#sheet-status").textContent = text;
    panel.hidden = false;
  }

  function stop() {
    making.abort();
    if (panel.contains(document.activeElement)) find(":scope > button", form).focus();
    panel.hidden = true;
    bar.removeAttribute("value");
  }

  /**
   * The server works only while it is asked to, so leaving the page stops it. Adds the seed to the fields.
   * @param {Record<string, string>} fields @param {AbortSignal} signal
   */
  async function prepare(fields, signal) {
    let ready = 0;
    showStatus(t("preparing-begun"));
    while (!signal.aborted) {
      const reply = await post("/api/worksheets/prepare", { form: fields, ready }).catch((error) => {
        if (error instanceof ApiError && RETRY_STATUSES.includes(error.status)) return null;
        throw error;
      });
      if (signal.aborted) return;
      if (reply) {
        ready = reply.ready;
        fields.seed = String(reply.seed);
        if (ready === reply.total) return;
        Object.assign(bar, { max: reply.total, value: ready });
        showStatus(t("preparing-progress", { ready, total: reply.total }));
      } else {
        showStatus(t("preparing-waiting"));
        await new Promise((resolve) => setTimeout(resolve, RETRY_PAUSE_MS));
      }
    }
  }

  form.onsubmit = async (event) => {
    event.preventDefault();
    stop();
    making = new AbortController();
    const { signal } = making;
    const fields = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    // The request for the PDF meets the same refusal, and answers with the form and the cause.
    await prepare(fields, signal).catch(() => {});
    if (signal.aborted) return;
    stop();
    if (form.method === "post") form.submit();
    else location.assign(worksheetUrl(fields));
  };
  find("button", panel).onclick = stop;
  // Back may bring this page out of the cache, and must not go on to the PDF.
  addEventListener("pagehide", stop);

  form.oninput = () => drawPreview(form);
  drawPreview(form);
}

/** @param {HTMLFormElement} form */
function drawPreview(form) {
  const fields = new FormData(form);
  find("[data-sheet]").dataset.sheet = String(fields.get("per_page"));
  find("[data-sheet-title]").textContent = String(fields.get("title")).trim() || t("kind-title-classic");
}
