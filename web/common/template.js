/** @typedef {Readonly<Record<string, string | ((values: any) => string) | undefined>>} Wordings By key. */

/**
 * Fills the gaps of a template such as "{name} wins". A gap with no value stays as it is.
 * @type {(template: string, values: Record<string, unknown>) => string}
 */
export const fillIn = (template, values) =>
  template.replace(/\{(\w+)\}/g, (gap, name) => String(values[name] ?? gap));

/**
 * Words `key` with `strings`, or in English where they have no text for it or its function
 * fails. A key such as "error.cell-taken" falls back to "error".
 * @param {Wordings} strings
 * @param {Wordings} english
 * @param {string} key
 * @param {Record<string, any>} [values]
 * @returns {string}
 */
export function lookUp(strings, english, key, values = {}) {
  const family = key.startsWith("error.") ? "error" : key;
  const wording = strings[key] ?? strings[family] ?? english[key] ?? english[family];
  if (wording === undefined) console.error(`There is no text for "${key}".`);
  if (typeof wording !== "function") return fillIn(String(wording ?? ""), values);
  try {
    return String(wording(values));
  } catch (error) {
    reportError(error);
    return lookUp({}, english, key, values);
  }
}
