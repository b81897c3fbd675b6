// Which language the page speaks.

import { LANGUAGES } from "../../common/languages.js";
import { readSettings } from "../store/settings.js";
import { entranceAt } from "./entrances.js";

/**
 * The first of the preferred languages that the page speaks.
 * @param {readonly string[]} preferred tags such as "es-MX"
 */
export function chooseLanguage(preferred) {
  const codes = preferred.map((tag) => tag.toLowerCase().replace(/-.*/, ""));
  return codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

export function wantedLanguage() {
  // The address of an invitation or a puzzle has the sender's language, and not the reader's.
  const entrance = entranceAt(location.pathname);
  const asked = entrance?.kind === "home" && entrance.file ? [entrance.language] : [];
  return chooseLanguage([readSettings().language, ...asked, ...navigator.languages]);
}
