// Words the catalog's messages in the page's language, as src/text does on the server.

import { FluentBundle, FluentResource } from "@fluent/bundle";

/** A value that holds the place of an element, for `around`. */
export const SLOT = "\ufffc";

/** @type {FluentBundle | undefined} */
let bundle;

/** A board has Latin digits in every language, and so have the numbers beside it. */
const locale = () => `${MESSAGES.language}-u-nu-latn`;

/** @type {import("@fluent/bundle").FluentFunction} */
const CAPITALIZE = ([text]) => (typeof text === "string" ? text.replace(/^./u, (first) => first.toUpperCase()) : text);

/** The key must be a literal, because the bundler scans for it. @param {string} key @param {Record<string, string | number | boolean>} values */
export function t(key, values = {}) {
  if (!bundle) {
    bundle = new FluentBundle(locale(), { useIsolating: false, functions: { CAPITALIZE } });
    bundle.addResource(new FluentResource(MESSAGES.source));
  }
  const entries = Object.entries(values).map(([name, value]) => [name, typeof value === "number" ? value : `${value}`]);
  return bundle.formatPattern(bundle.getMessage(key)?.value ?? key, Object.fromEntries(entries));
}

/** For a request, so that its answer is in the language of this page. */
export const languageHeader = () => ({ "saga-language": MESSAGES.language });

/** @param {number} number */
export const numberText = (number) => number.toLocaleString(locale());

/** @param {(string | number)[]} items */
export const commas = (items) => items.join(t("list-separator"));

/** @param {(string | number)[]} items */
export const and = (items) =>
  items.length > 1 ? t("list-and", { first: commas(items.slice(0, -1)), last: `${items.at(-1)}` }) : commas(items);

/** @param {(string | number)[]} items */
export const or = (items) =>
  items.length > 1 ? t("list-or", { first: commas(items.slice(0, -1)), last: `${items.at(-1)}` }) : commas(items);

/** Whole sentences, one after another. Empty ones are left out. @param {(string | false)[]} items */
export const sentences = (items) => items.filter(Boolean).join(t("sentence-separator"));

/** The text's parts, with the element in place of `SLOT`. @template T @param {string} text @param {T} element */
export const around = (text, element) => text.split(SLOT).flatMap((part, index) => (index ? [element, part] : [part]));
