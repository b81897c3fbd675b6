// What every bundle of the project has in common.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { transform } from "lightningcss";
import { BROWSERS } from "./browsers.js";
import { fonts } from "./font.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const target = Object.entries(BROWSERS).map((browser) => browser.join(""));

/** Lightning CSS takes a version as one number, with a byte for each part. */
const targets = Object.fromEntries(
  Object.entries(BROWSERS).map(([browser, version]) => {
    const [major, minor = 0] = version.split(".").map(Number);
    return [browser === "ios" ? "ios_saf" : browser, (major << 16) | (minor << 8)];
  }),
);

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
      const { code } = transform({
        filename: path,
        code: await readFile(path),
        targets,
        minify: true,
      });
      return { contents: code, loader: suffix ? "text" : "css" };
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
    plugins: [styles, fonts],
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
