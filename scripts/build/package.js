// Writes the package's scripts to build/package/: two ES entry points that share the engine, the
// classic script, the board's text in each language, and the same for the puzzle.

import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { bundle } from "./bundle.js";
import { shrink } from "./shrink.js";

/** Has Chromium compile the whole script as it arrives, and not function by function at the start. */
const preamble = "//# allFunctionsCalledOnLoad";

/**
 * Bundles what holds the engine, which has a limit on its gzipped size. The WASM's base64 comes
 * first: in mid-file it would part text that gzip can match, at a cost of 2%.
 * @param {import("esbuild").BuildOptions} options
 */
async function bundleTightly(options) {
  const inject = ["build/wasm/embedded.js"];
  const { outputFiles = [] } = await bundle({ ...options, inject, write: false });
  for (const { path, text } of outputFiles) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, await shrink(text, { module: options.format === "esm", preamble }));
  }
}

await bundleTightly({
  entryPoints: { index: "web/board/index.js", engine: "web/engine/index.js" },
  format: "esm",
  splitting: true,
  chunkNames: "shared",
  outdir: "build/package",
});

await bundleTightly({
  entryPoints: ["web/board/index.js"],
  format: "iife",
  outfile: "build/package/sos-board.js",
});

await bundle({
  entryPoints: ["en", "es", "tr", "id"].map((code) => `web/board/locales/${code}.js`),
  format: "esm",
  outdir: "build/package/locales",
});

// The puzzle holds no engine and no board. As a module it imports them, and as a classic script it
// follows sos-board.js.
await bundle({
  entryPoints: ["web/puzzle/index.js"],
  format: "esm",
  banner: { js: 'import "./index.js";' },
  outfile: "build/package/puzzle.js",
});

await bundle({
  entryPoints: ["web/puzzle/index.js"],
  format: "iife",
  outfile: "build/package/sos-puzzle.js",
});

await bundle({
  entryPoints: ["en", "es", "tr", "id"].map((code) => `web/puzzle/locales/${code}.js`),
  format: "esm",
  outdir: "build/package/puzzle/locales",
});
