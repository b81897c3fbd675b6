// Cuts the typeface down to the letters that the site writes, which halves it.

import { readFile } from "node:fs/promises";
import subsetFont from "subset-font";
import { LANGUAGES } from "../../web/common/languages.js";

/** @type {(first: number, last: number) => string} */
const range = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));

/** For players' names, and the signs that no catalogue holds. The system's font draws any others. */
const ALWAYS = `${range(0x20, 0x7e)}${range(0xc0, 0xff)}·−`;

async function charactersInUse() {
  const catalogues = Object.keys(LANGUAGES).flatMap((code) =>
    ["board", "puzzle", "page"].map((part) =>
      readFile(new URL(`../../web/${part}/locales/${code}.js`, import.meta.url), "utf8"),
    ),
  );
  const text = ALWAYS + (await Promise.all(catalogues)).join("");
  return text + text.toUpperCase();
}

/** @type {import("esbuild").Plugin} */
export const fonts = {
  name: "fonts",
  setup(bundler) {
    bundler.onLoad({ filter: /\.woff2$/ }, async ({ path }) => {
      const options = {
        targetFormat: /** @type {const} */ ("woff2"),
        keepFeatures: ["kern", "tnum"],
      };
      const contents = await subsetFont(await readFile(path), await charactersInUse(), options);
      return { contents, loader: "file" };
    });
  },
};
