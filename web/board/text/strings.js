/** Looks up the element's text. */
import { fillIn } from "../../common/template.js";
import english from "../locales/en.js";

/** @import { StringKey, Strings } from "../locales/en.js" */

/**
 * Words `key` with the host's text, or in English where the host has none or its function fails.
 * A key such as "error.cell-taken" falls back to "error".
 * @param {Strings} strings
 * @param {StringKey} key
 * @param {Record<string, any>} [values]
 * @returns {string}
 */
export function say(strings, key, values = {}) {
  const family = /** @type {keyof typeof english} */ (key.split(".")[0]);
  const wording = strings[key] ?? strings[family] ?? english[family];
  if (typeof wording !== "function") return fillIn(String(wording), values);
  try {
    return String(wording(values));
  } catch (error) {
    reportError(error);
    return say({}, key, values);
  }
}
