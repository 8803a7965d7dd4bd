// Small helpers for finding and making elements.

const ASSETS = import.meta.url.slice(0, import.meta.url.lastIndexOf("/js/"));

/**
 * The element that the template is known to have.
 * @template {Element} [T=HTMLElement] @param {string} selector @param {ParentNode} [root] @param {new () => T} [type]
 */
export function find(selector, root = document, type = undefined) {
  const found = root.querySelector(selector);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/** @param {string} selector @param {ParentNode} [root] */
export const findAll = (selector, root = document) =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** @param {string} id */
export const findDialog = (id) => find(`#${id}`, document, HTMLDialogElement);

/**
 * Strings among the children become text, never markup. `role` and `aria-*` are set as attributes.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Record<string, unknown>} properties @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name === "role" || name.startsWith("aria-")) element.setAttribute(name, String(value));
    else Object.assign(element, { [name]: value });
  }
  element.append(...children);
  return element;
}

/**
 * Firefox has properties such as `ariaLabel` only from version 119.
 * @param {Element} element @param {string} name Without "aria-". @param {string | boolean | null} value Null removes it.
 */
export function setAria(element, name, value) {
  if (value === null) element.removeAttribute(`aria-${name}`);
  else element.setAttribute(`aria-${name}`, String(value));
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Element[]} children */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** The name must be a literal, because the bundler scans for it. @param {string} name */
export const icon = (name) =>
  makeSvg("svg", { class: "icon", "aria-hidden": "true" }, makeSvg("use", { href: `${ASSETS}/icons.svg#${name}` }));

/** @param {string} label @param {() => void} onclick */
export const button = (label, onclick, className = "btn btn-sm") =>
  make("button", { type: "button", className, onclick }, label);

/** The JSON that the server put in the page. @param {string} id */
export const pageData = (id) => JSON.parse(find(`#${id}`).textContent ?? "");

/** Tells a screen reader, also when the text is the same as last time. @param {string} text */
export function announce(text, region = document.getElementById("announcer")) {
  if (region) region.textContent = region.textContent === text ? `${text}\u00a0` : text;
}

/** Avoids needless changes, which would disturb a screen reader. @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * A disabled button loses the focus, so `moveFocus` is called if it had it.
 * @param {HTMLButtonElement} control @param {boolean} enabled @param {() => void} moveFocus
 */
export function setEnabled(control, enabled, moveFocus) {
  const hadFocus = document.activeElement === control;
  control.disabled = !enabled;
  if (hadFocus && !enabled) moveFocus();
}

/** Whether a key press is meant for a field, a dialog or a menu. @param {KeyboardEvent} event */
export function isKeyHandledElsewhere({ target, defaultPrevented }) {
  if (defaultPrevented || document.querySelector("dialog[open], [data-menu][open]")) return true;
  if (!(target instanceof HTMLElement)) return false;
  return target.isContentEditable || target.matches("input:not([type=radio]), textarea, select");
}

/** Whether the event's target is in the element, or nothing has the focus. @param {Event} event @param {Element} element */
export const isInsideOrUnfocused = ({ target }, element) =>
  target === document.body || (target instanceof Node && element.contains(target));
