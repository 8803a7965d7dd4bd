// The teacher's live view.

import { announce, find, findAll, make, setText } from "../view/dom.js";
import { startWidgets } from "../view/widgets.js";

const RECONNECT_MS = 2000;

const roster = find("[data-roster]");
const liveSign = find("[data-live]");
/** @type {EventSource | null} */
let stream = null;
/** Changes wait while a button is held, so that a card never moves out from under a click. @type {(() => void)[] | null} */
let held = null;

/** @param {string} text @param {boolean} isTroubled */
function showSign(text, isTroubled) {
  setText(liveSign, text);
  liveSign.classList.toggle("is-troubled", isTroubled);
}

/** @param {{order: number[], cards: Record<string, string>, summary: string}} news The cards are the server's own escaped HTML. */
function update({ order, cards, summary }) {
  const focused = roster.contains(document.activeElement) ? document.activeElement : null;
  const [focusedPupil, focusedLink] = [focused?.closest("li"), focused?.closest("h3") ? "h3 a" : ".why .btn"];
  const shown = new Map(findAll("[data-pupil]", roster).map((card) => [Number(card.dataset.pupil), card]));
  for (const [id, html] of Object.entries(cards)) {
    const card = find("li", make("template", { innerHTML: html }).content);
    const old = shown.get(Number(id));
    if (card.matches(".is-stuck") && !old?.matches(".is-stuck")) announce(`${find("bdi", card).textContent} is stuck.`);
    old?.replaceWith(card);
    shown.set(Number(id), card);
  }
  const inOrder = order.flatMap((id) => shown.get(id) ?? []);
  if (inOrder.length !== roster.children.length || inOrder.some((card, index) => card !== roster.children[index]))
    roster.replaceChildren(...inOrder);
  if (focused && document.activeElement !== focused) {
    const card = shown.get(Number(focusedPupil?.dataset.pupil));
    if (card) (findAll(focusedLink, card)[0] ?? find("a", card)).focus({ preventScroll: true });
  }
  setText(find("[data-summary]"), summary);
}

/** A hidden tab gives its connection back, because a browser has only six for the whole site. */
function connect() {
  stream?.close();
  if (document.hidden) return;
  const events = (stream = new EventSource(`${location.pathname}/events`));
  events.addEventListener("roster", ({ data }) => {
    showSign("Live", false);
    if (held) held.push(() => update(JSON.parse(data)));
    else update(JSON.parse(data));
  });
  events.addEventListener("deleted", () => location.reload());
  events.onerror = () => {
    showSign("Reconnecting…", true);
    // The browser retries a broken connection by itself, but not an error status from a proxy.
    if (events.readyState === EventSource.CLOSED) setTimeout(() => stream === events && connect(), RECONNECT_MS);
  };
}

/** @param {HTMLFormElement} form */
async function applyHelp(form) {
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  const response = await fetch(location.pathname, {
    method: "POST",
    body: new URLSearchParams(fields),
    redirect: "manual",
  }).catch(() => null);
  const applied = response?.type === "opaqueredirect";
  if (applied) for (const box of form.querySelectorAll("input")) box.defaultChecked = box.checked;
  else form.reset();
  find("[data-help-status]").textContent = applied
    ? "Changed for all pupils."
    : "The server cannot be reached, so nothing has changed.";
}

roster.onpointerdown = () => (held ??= []);
for (const release of ["pointerup", "pointercancel", "contextmenu"]) {
  addEventListener(release, () =>
    setTimeout(() => {
      held?.forEach((apply) => apply());
      held = null;
    }),
  );
}
const helpForm = find("[data-help-form]", document, HTMLFormElement);
let applying = Promise.resolve();
helpForm.onchange = () => (applying = applying.then(() => applyHelp(helpForm)));
document.addEventListener("visibilitychange", connect);
startWidgets();
connect();
