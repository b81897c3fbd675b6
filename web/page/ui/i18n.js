// The page's text in the reader's language. English is built in; the others load on demand.

import english from "../locales/en.js";

/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Message */
/** @typedef {Record<string, Message>} Catalogue */
/** @typedef {Record<string, () => Promise<{ default: Catalogue }>>} Loaders by language code */

/** Each language under its own name. */
export const LANGUAGES = { en: "English", es: "Español", tr: "Türkçe", id: "Bahasa Indonesia" };

/** @type {Set<Loaders>} */
const sources = new Set([
  {
    en: async () => ({ default: english }),
    es: () => import("../locales/es.js"),
    tr: () => import("../locales/tr.js"),
    id: () => import("../locales/id.js"),
  },
]);

/** @type {Set<() => void>} */
const listeners = new Set();

/** @type {Catalogue} */
let messages = english;
let current = "en";
let wanted = "en";

export const language = () => current;

/**
 * The first of the preferred languages that the page speaks.
 * @param {readonly string[]} preferred tags such as "es-MX"
 */
export function chooseLanguage(preferred) {
  const codes = preferred.map((tag) => tag.toLowerCase().replace(/-.*/, ""));
  return codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

/**
 * Rejects, and keeps the present language, if a catalogue cannot be fetched.
 * @param {string} code
 */
export async function setLanguage(code) {
  wanted = code;
  const modules = await Promise.all([...sources].map((loaders) => loaders[code]?.())).catch(
    (error) => {
      if (code === wanted) wanted = current;
      throw error;
    },
  );
  if (code !== wanted) return;
  messages = Object.assign({}, english, ...modules.map((module) => module?.default));
  current = code;
  for (const listener of listeners) listener();
}

/**
 * Adds the text of a part that loads on demand. Await it before showing that part.
 * @param {Loaders} loaders
 */
export async function addCatalogues(loaders) {
  const isNew = !sources.has(loaders);
  sources.add(loaders);
  try {
    await setLanguage(wanted);
  } catch (error) {
    // A browser may remember a failed import, which would then fail a change of language too.
    if (isNew) sources.delete(loaders);
    throw error;
  }
}

/**
 * @param {() => void} listener called whenever the text has changed
 * @returns {() => void} stops the calls
 */
export function onLanguage(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/**
 * A message with its {placeholders} filled. `count` picks the plural form.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const message = messages[key] ?? key;
  const text =
    typeof message === "string"
      ? message
      : (message[new Intl.PluralRules(current).select(Number(values.count))] ??
        message.other ??
        key);
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/** The text of the board itself, for its `strings` property. Its English is built into it. */
export function boardStrings() {
  const keys = Object.keys(messages).filter((key) => key.startsWith("board."));
  const wordings = keys.map((key) => [key.slice("board.".length), t.bind(null, key)]);
  return { ...Object.fromEntries(wordings), error: describeError };
}

/**
 * Words a refusal from the engine. Its own message, which has the most detail, is in English.
 * @param {unknown} error
 */
export function describeError(error) {
  const { code, word, moveNumber, message } = Object(error);
  if (current === "en") return String(message);
  const keys = [word && `error.${code}.word`, `error.${code}`];
  const cause = t(keys.find((key) => key in messages) ?? "error.other", { word, message });
  return moveNumber ? t("error.atMove", { number: moveNumber, cause }) : cause;
}
