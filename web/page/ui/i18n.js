// The page's text in the reader's language. English is built in; the others load on demand.

import boardEnglish from "../../board/locales/en.js";
import { fillIn } from "../../common/template.js";
import english from "../locales/en.js";

/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Message */
/** @typedef {Record<string, Message>} Catalogue */
/** @typedef {Record<string, import("../../board/locales/en.js").Wording | undefined>} BoardStrings */
/** @typedef {Record<string, () => Promise<{ default: Catalogue, board?: BoardStrings }>>} Loaders by language code */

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
/** @type {BoardStrings} */
let board = boardEnglish;
let current = "en";
let wanted = "en";
/** @type {Set<Loaders>} The sources whose text is in `messages`. */
let shown = new Set();

export const language = () => current;

/** @param {readonly string[]} items */
export const listOf = (items) => new Intl.ListFormat(current).format(items);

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
 * @returns {Promise<void>}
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
  // A part was added meanwhile, and its text must not be dropped.
  if (modules.length < sources.size) return setLanguage(code);
  messages = Object.assign({}, english, ...modules.map((module) => module?.default));
  board = modules[0]?.board ?? boardEnglish;
  current = code;
  shown = new Set(sources);
  for (const listener of listeners) listener();
}

/**
 * Adds the text of a part that loads on demand. Await it before showing that part.
 * @param {Loaders} loaders
 */
export async function addCatalogues(loaders) {
  if (shown.has(loaders)) return;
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
 * A message with its {placeholders} filled. `count` picks the plural form. A key such as
 * "board.you" is one of the board's strings.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const message = (key.startsWith("board.") ? board[key.split(".")[1]] : messages[key]) ?? key;
  if (typeof message === "function") return message(values);
  const text =
    typeof message === "string"
      ? message
      : (message[new Intl.PluralRules(current).select(Number(values.count))] ??
        message.other ??
        key);
  return fillIn(text, values);
}

/** The text of the board itself, for its `strings` property. */
export const boardStrings = () => ({ ...board, strength: "" });

/**
 * Words a refusal from the engine, or from a part of the page that has a message for its code.
 * @param {unknown} error
 */
export function describeError(error) {
  const { code, message } = Object(error);
  const key = `error.${code}`;
  return t(key in messages ? key : "board.error", { ...Object(error), message });
}
