// The page's text in the reader's language. Only that language's catalogue is fetched.

import { fillIn, lookUp } from "../../common/template.js";

/** @import { Wordings } from "../../common/template.js" */
/** @import * as english from "../locales/en.js" */

/** @typedef {Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }} Plural */
/** @typedef {{ [Name in keyof typeof english.default]: string | Plural }} Translation */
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

/** @type {Set<() => void>} */
const listeners = new Set();

/** @type {Catalogue | undefined} */
let catalogue;
/** @type {Wordings | undefined} */
let wordings;
let current = "en";
let wanted = "en";

export const language = () => current;

/** @param {readonly string[]} items */
export const listOf = (items) => new Intl.ListFormat(current).format(items);

/** @param {number} number With its sign, such as "+3" or "−2". */
export const signed = (number) => ["−", "", "+"][Math.sign(number) + 1] + String(Math.abs(number));

/**
 * Rejects, and keeps the present language, if the catalogue cannot be fetched.
 * @param {string} code
 */
export async function setLanguage(code) {
  wanted = code;
  const loaded = await import(`../locales/${code}.js`);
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
 * A text with its {gaps} filled. `count` picks the plural form. Until the first catalogue has come,
 * every text is empty.
 * @template {string} Given
 * @param {Known<Given>} key
 * @param {Record<string, string | number>} [values]
 */
export const t = (key, values) => (wordings ? lookUp(wordings, {}, key, values) : "");

/** For the `strings` of a board. */
export const boardStrings = () => ({ ...catalogue?.board, strength: "" });

/** For the `strings` of a puzzle. */
export const puzzleStrings = () => ({ ...boardStrings(), ...catalogue?.puzzle });

/**
 * Words a refusal from the engine, or from a part of the page that has a text for its code.
 * @param {unknown} error
 */
export function describeError(error) {
  const { code, message } = Object(error);
  return t(/** @type {Key} */ (`error.${code}`), { ...Object(error), message });
}
