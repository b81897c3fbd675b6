// The page's text in the reader's language. English is built in; the others load on demand.

import { LANGUAGES } from "../../common/languages.js";
import { fillIn, lookUp } from "../../common/template.js";
import * as english from "../locales/en.js";

/** @import { Wordings } from "../../common/template.js" */

/** @typedef {Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }} Plural */
/** @typedef {{ [Name in keyof typeof english.default]?: string | Plural }} Translation */
/** @typedef {{ default: Translation, board: Wordings, puzzle: Wordings }} Catalogue */

/**
 * A text of the page or of the puzzle, or one of the board's after "board.".
 * @typedef {keyof Translation
 *   | keyof typeof english.puzzle
 *   | `board.${keyof typeof english.board}`} Key
 */

/**
 * Accepts a key, or a pattern such as `opponent.${number}` that some key fits.
 * @template {string} Given
 * @typedef {Given extends unknown ? ([Extract<Key, Given>] extends [never] ? Key : Given) : never} Known
 */

/**
 * All that a language says, by key.
 * @param {string} code
 * @param {Catalogue} catalogue
 * @returns {Wordings}
 */
function wordingsOf(code, { default: page, board, puzzle }) {
  const rules = new Intl.PluralRules(code);
  /** @type {(forms: Plural) => (values: { count: number }) => string} */
  const plural = (forms) => (values) =>
    fillIn(forms[rules.select(values.count)] ?? forms.other, values);
  return Object.fromEntries([
    ...Object.entries(page).map(([key, text]) => [
      key,
      typeof text === "string" ? text : plural(text),
    ]),
    ...Object.entries(puzzle),
    ...Object.entries(board).map(([key, text]) => [`board.${key}`, text]),
    ["error", board.error],
  ]);
}

const ENGLISH = wordingsOf("en", english);

/** @type {Set<() => void>} */
const listeners = new Set();

/** @type {Catalogue} */
let catalogue = english;
let wordings = ENGLISH;
let current = "en";
let wanted = "en";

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
 * Rejects, and keeps the present language, if the catalogue cannot be fetched.
 * @param {string} code
 */
export async function setLanguage(code) {
  wanted = code;
  const loaded = code === "en" ? english : await import(`../locales/${code}.js`);
  if (code !== wanted) return;
  catalogue = loaded;
  wordings = wordingsOf(code, loaded);
  current = code;
  for (const listener of listeners) listener();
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
 * A text with its {gaps} filled. `count` picks the plural form.
 * @template {string} Given
 * @param {Known<Given>} key
 * @param {Record<string, string | number>} [values]
 */
export const t = (key, values) => lookUp(wordings, ENGLISH, key, values);

/** For the `strings` of a board. */
export const boardStrings = () => ({ ...catalogue.board, strength: "" });

/** For the `strings` of a puzzle. */
export const puzzleStrings = () => ({ ...boardStrings(), ...catalogue.puzzle });

/**
 * Words a refusal from the engine, or from a part of the page that has a text for its code.
 * @param {unknown} error
 */
export function describeError(error) {
  const { code, message } = Object(error);
  return lookUp(wordings, ENGLISH, `error.${code}`, { ...Object(error), message });
}
