// What every bundle of the project has in common.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/**
 * A script that imports a stylesheet gets its minified text, to adopt.
 * @type {import("esbuild").Plugin}
 */
const stylesAsText = {
  name: "styles-as-text",
  setup(bundler) {
    bundler.onResolve({ filter: /\.css$/ }, ({ kind, path, resolveDir }) =>
      kind === "import-statement" ? { path: join(resolveDir, path), suffix: "?text" } : undefined,
    );
    bundler.onLoad({ filter: /\.css$/ }, async ({ path, suffix }) => {
      if (!suffix) return undefined;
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
