// Fails if web/ uses an API or a part of CSS that a supported browser lacks, by MDN's compatibility
// data. A use behind `?.` or inside @supports counts as checked.

import { createRequire } from "node:module";
import { BROWSERS } from "../../build/browsers.js";
import { usesInScripts } from "./scripts.js";
import { usesInStyles } from "./styles.js";

/** @import { CompatData, Identifier } from "@mdn/browser-compat-data" */
/** @typedef {{ place: string, name: string, entry?: Identifier }} Use */

/** The build lowers or prefixes these. */
const LOWERED = ["light-dark()", "print-color-adjust", "user-select"];

/** The game plays as well without these, as it does without any name that has a vendor's prefix. */
const OPTIONAL = [
  "Navigator.share",
  "WakeLock.request",
  "align-content: safe",
  "contain-intrinsic-inline-size",
  "cursor",
  "font-family",
  "forced-color-adjust",
  "justify-content: safe",
  "resize",
  "scrollbar-width",
  "text-size-adjust",
  "text-wrap",
];

/** @param {string} name */
const isExcused = (name) =>
  /^:?-/.test(name) ||
  [...LOWERED, ...OPTIONAL].some((excused) => name === excused || name.startsWith(`${excused}: `));

/** @param {Identifier} [entry] */
function browsersWithout(entry) {
  const support = entry?.__compat?.support;
  if (!support) return [];
  return Object.entries(BROWSERS).filter(
    ([browser, oldest]) =>
      ![support[/** @type {"safari"} */ (browser === "ios" ? "safari_ios" : browser)] ?? []]
        .flat()
        .filter(({ flags, prefix, alternative_name }) => !flags && !prefix && !alternative_name)
        .some(({ version_added }) => Number(`${version_added}`.replace("≤", "")) <= Number(oldest)),
  );
}

/** @type {CompatData} */
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

for (const { place, name, entry } of [...usesInScripts(data), ...usesInStyles(data)]) {
  if (isExcused(name)) continue;
  const lacking = browsersWithout(entry).map((browser) => browser.join(" "));
  if (lacking.length === 0) continue;
  console.error(`${place}: ${name} is not in ${lacking.join(", ")}`);
  process.exitCode = 1;
}
