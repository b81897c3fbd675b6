// Writes the package's scripts to build/package/: two ES entry points that share the engine, the
// classic script, and the board's text in each language.

import { bundle } from "./bundle.js";

/** Has Chromium compile the whole script as it arrives, and not function by function at the start. */
const banner = { js: "//# allFunctionsCalledOnLoad" };

await bundle({
  entryPoints: { index: "web/board/index.js", engine: "web/engine/index.js" },
  format: "esm",
  splitting: true,
  chunkNames: "shared",
  banner,
  outdir: "build/package",
});

await bundle({
  entryPoints: ["web/board/index.js"],
  format: "iife",
  banner,
  outfile: "build/package/sos-board.js",
});

await bundle({
  entryPoints: ["en", "es", "tr", "id"].map((code) => `web/board/locales/${code}.js`),
  format: "esm",
  outdir: "build/package/locales",
});
