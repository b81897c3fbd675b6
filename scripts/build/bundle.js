// What every bundle of the project has in common.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";
import { BROWSERS, lowerLightDark } from "./browsers.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const target = Object.entries(BROWSERS).map((browser) => browser.join(""));

/**
 * Lowers every stylesheet. A script that imports one gets its minified text, to adopt.
 * @type {import("esbuild").Plugin}
 */
const styles = {
  name: "styles",
  setup(bundler) {
    bundler.onResolve({ filter: /\.css$/ }, ({ kind, path, resolveDir }) =>
      kind === "import-statement" ? { path: join(resolveDir, path), suffix: "?text" } : undefined,
    );
    bundler.onLoad({ filter: /\.css$/ }, async ({ path, suffix }) => {
      const contents = lowerLightDark(await readFile(path, "utf8"));
      if (!suffix) return { contents, loader: "css" };
      const { code } = await transform(contents, { loader: "css", minify: true, target });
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
    target,
    // Without these, Safari 15 and 16 can parse a script, and so get as far as saying "too old".
    supported: { "regexp-lookbehind-assertions": false, "class-static-blocks": false },
    logLevel: "warning",
    plugins: [styles],
    ...options,
  });
}

/**
 * The same, for one script that is wanted as text.
 * @param {import("esbuild").BuildOptions} options
 */
export async function bundleText(options) {
  const { outputFiles = [] } = await bundle({ ...options, write: false });
  return outputFiles[0].text;
}
