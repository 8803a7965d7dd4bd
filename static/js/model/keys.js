// Turns key presses into actions, on any keyboard layout.

import { CLASSIC } from "./layout.js";
import { colOf, rowOf } from "./rules.js";

/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {Pick<KeyboardEvent, "key" | "code"> & Partial<Pick<KeyboardEvent, "shiftKey" | "ctrlKey" | "metaKey" | "altKey">>} KeyPress */
/**
 * @typedef {"erase" | "check" | "marks" | "mode" | "fill" | "hint" | "pause" | "keys" | "cancel" | "undo" | "redo" | "all"} BasicCommand
 * @typedef {"tools" | "digitFilter" | "pairFilter" | "nextColor" | "nextLink" | "checkpoint" | "return" | "combinations"} ToolCommand
 * @typedef {BasicCommand | ToolCommand} Command
 * @typedef {{type: "digit", digit: number, corner: boolean} | {type: "move", to: number, extend: boolean} | {type: Command}} Action
 */

/** @type {Record<string, Command>} */
const COMMANDS = {
  backspace: "erase",
  delete: "erase",
  e: "erase",
  0: "erase",
  c: "check",
  m: "marks",
  " ": "mode",
  f: "fill",
  h: "hint",
  p: "pause",
  u: "undo",
  t: "tools",
  d: "digitFilter",
  b: "pairFilter",
  o: "nextColor",
  l: "nextLink",
  k: "checkpoint",
  r: "return",
  s: "combinations",
  "?": "keys",
  escape: "cancel",
};

/** @type {Record<string, Command>} */
const WITH_CONTROL = { z: "undo", y: "redo", a: "all" };

/** The digit on the key that was pressed, whatever the layout and Shift make of it. @param {KeyPress} press */
export function digitOfKey({ key, code }) {
  const digit = /^([1-9])$/.exec(key) ?? /^(?:Digit|Numpad)([1-9])$/.exec(code);
  return digit ? Number(digit[1]) : null;
}

/** The key's name in lower case. A non-Latin letter is named by the QWERTY key in its place. @param {KeyPress} press */
function keyName({ key, code }) {
  const isForeignLetter = /^\p{L}$/u.test(key) && !/^[a-z]$/i.test(key) && code.startsWith("Key");
  return (isForeignLetter ? code.slice(3) : key).toLowerCase();
}

/** Where a key of the ARIA grid pattern takes the cursor. @param {KeyPress} press @param {number} cursor @param {Layout} layout */
function destination({ key, ctrlKey }, cursor, layout) {
  const [row, col] = [rowOf(cursor), colOf(cursor)];
  const place = {
    ArrowUp: [row - 1, col],
    ArrowDown: [row + 1, col],
    ArrowLeft: [row, col - 1],
    ArrowRight: [row, col + 1],
    Home: [ctrlKey ? 0 : row, 0],
    End: [ctrlKey ? Infinity : row, Infinity],
    PageUp: [row - 3, col],
    PageDown: [row + 3, col],
  }[key];
  return place ? layout.nearestCell(place[0], place[1]) : null;
}

/** Null for a key that belongs to the browser. @param {KeyPress} press @param {number} cursor @returns {Action | null} */
export function actionFor(press, cursor, layout = CLASSIC) {
  if (press.altKey) return null;
  const withControl = press.ctrlKey || press.metaKey;
  const digit = digitOfKey(press);
  if (digit) {
    // AZERTY needs Shift to type a digit at all. Windows hides Shift on the number pad and reports an arrow.
    const typedDigit = press.key === String(digit);
    const corner = press.code.startsWith("Numpad") ? !typedDigit || !!press.shiftKey : !typedDigit && !!press.shiftKey;
    return withControl || digit > layout.side ? null : { type: "digit", digit, corner };
  }
  const to = destination(press, cursor, layout);
  const switchesTab = withControl && !["Home", "End"].includes(press.key);
  if (to !== null) return switchesTab ? null : { type: "move", to, extend: !!press.shiftKey };
  const command = (withControl ? WITH_CONTROL : COMMANDS)[keyName(press)];
  return command ? { type: command === "undo" && press.shiftKey ? "redo" : command } : null;
}
