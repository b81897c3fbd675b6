// Writes the package's scripts to build/package/: two ES entry points that share the engine, and
// the classic script.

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
