// The page has several addresses, all in one folder. A chat's preview or a search engine never sees
// what follows the "#", so each kind of link, in each language, needs a file of its own to describe it.

import { LANGUAGES } from "../../common/languages.js";

/** @typedef {"home" | "invite" | "puzzle"} Kind */

/** @type {Kind[]} */
const KINDS = ["home", "invite", "puzzle"];

/**
 * Such as "es.html", "invite.html" or "puzzle-tr.html". The home page in English is the folder.
 * @type {(kind: Kind, language: string) => string}
 */
export function fileOf(kind, language) {
  const parts = [kind, language].filter((part) => part !== "home" && part !== "en");
  return parts.length > 0 ? `${parts.join("-")}.html` : "";
}

export const ENTRANCES = KINDS.flatMap((kind) =>
  Object.keys(LANGUAGES).map((language) => ({ kind, language, file: fileOf(kind, language) })),
);

/**
 * Some hosts drop the ".html".
 * @param {string} path whose last part is looked up
 */
export function entranceAt(path) {
  const name = path.replace(/^.*\//, "").replace(/^index(\.html)?$/, "");
  return ENTRANCES.find(({ file }) => file === name || file === `${name}.html`);
}
