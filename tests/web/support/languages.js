import { LANGUAGES } from "../../../web/common/languages.js";

export const CODES = Object.keys(LANGUAGES);
export const TRANSLATED = CODES.filter((code) => code !== "en");

/** The page's catalogue in one language. */
export const wordsIn = async (code) =>
  (await import(`../../../web/page/locales/${code}.js`)).default;
