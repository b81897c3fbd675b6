// Asks for the reader's catalogue while the page's own script is still on its way, so that the words
// cost no round trip of their own.

import { wantedLanguage } from "./app/language.js";

/** @type {Record<string, string[]>} The files of each language's catalogue. */
// @ts-expect-error scripts/build/page.js defines it
// biome-ignore lint/correctness/noUndeclaredVariables: as above
const FILES = CATALOGUE_FILES;

for (const href of FILES[wantedLanguage()]) {
  const link = document.createElement("link");
  document.head.append(Object.assign(link, { rel: "modulepreload", href }));
}
