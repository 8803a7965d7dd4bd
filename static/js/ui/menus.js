// A menu is a <details data-menu>, which opens without a script. Its <summary> names the list in `aria-controls`.

export function watchMenus() {
  // Capturing, so that a menu has closed before the page acts on the choice or the key.
  document.addEventListener("click", closeOnChoice, true);
  document.addEventListener("keydown", closeOnEscape, true);
  document.addEventListener("pointerdown", closeIfOutside, true);
  document.addEventListener("focusin", closeIfOutside, true);
  document.addEventListener("toggle", placeList, true);
}

function openMenu() {
  const details = document.querySelector("details[data-menu][open]");
  const button = details?.querySelector("summary");
  const list = document.getElementById(button?.getAttribute("aria-controls") ?? "");
  return details && button && list ? { button, list, close: () => details.removeAttribute("open") } : null;
}

/** @param {Event} event */
function closeOnChoice({ target }) {
  const menu = openMenu();
  if (!menu || !(target instanceof Element) || !menu.list.contains(target.closest("a, button"))) return;
  menu.close();
  menu.button.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function closeOnEscape(event) {
  const menu = openMenu();
  if (!menu || event.key !== "Escape") return;
  event.preventDefault();
  menu.close();
  menu.button.focus();
}

/** @param {Event} event */
function closeIfOutside({ target }) {
  const menu = openMenu();
  if (menu && target instanceof Node && !menu.button.contains(target) && !menu.list.contains(target)) menu.close();
}

/** Opens the list upward if it fits only there. @param {Event} event */
function placeList({ target }) {
  if (!(target instanceof HTMLDetailsElement) || !target.hasAttribute("data-menu")) return;
  // Safari drops the state of a <summary> that has a role.
  target.querySelector("summary")?.setAttribute("aria-expanded", String(target.open));
  const menu = openMenu();
  if (!menu) return;
  const { top, bottom } = menu.button.getBoundingClientRect();
  const height = menu.list.offsetHeight;
  menu.list.classList.toggle("opens-up", bottom + height > innerHeight && height < top);
  menu.list.scrollIntoView({ block: "nearest" });
}
