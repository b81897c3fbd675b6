// Runs before the site's other scripts, which an old browser may not even parse, and puts one
// sentence in the place of a page that could not work. It is built for browsers from 2016 on.

import { isTooOld } from "../common/too-old.js";

/** @type {Record<string, string>} From the catalogues, by language. */
// @ts-expect-error scripts/build/page.js defines it
// biome-ignore lint/correctness/noUndeclaredVariables: as above
const SENTENCES = TOO_OLD_SENTENCES;

if (isTooOld()) {
  stop();
  const asked = navigator.language.slice(0, 2);
  const root = document.documentElement;
  root.lang = asked in SENTENCES ? asked : "en";
  for (const sheet of Array.from(root.querySelectorAll("link"))) sheet.remove();
  document.body.innerHTML = `<main><h1>SOS</h1><p>${SENTENCES[root.lang]}</p></main>`;
}
