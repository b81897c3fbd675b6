// What every bundle of the project has in common.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * The element and the learning screens adopt their styles, so their CSS imports as minified text.
 * @type {import("esbuild").Plugin}
 */
const stylesAsText = {
  name: "styles-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /web[\\/](board|page[\\/]learn)[\\/].*\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { loader: "css", minify: true });
      return { contents: code.trim(), loader: "text" };
    });
  },
};

/**
 * Runs esbuild, with paths relative to the top of the project.
 * @param {import("esbuild").BuildOptions} options
 */
export function bundle(options) {
  return build({
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    target: "es2022",
    logLevel: "warning",
    plugins: [stylesAsText],
    ...options,
  });
}
