// Writes the package's scripts to build/package/: two ES entry points that share the engine, and
// the classic script.

import { bundle } from "./bundle.js";

await bundle({
  entryPoints: { index: "web/board/index.js", engine: "web/engine/index.js" },
  format: "esm",
  splitting: true,
  chunkNames: "shared",
  outdir: "build/package",
});

await bundle({
  entryPoints: ["web/board/index.js"],
  format: "iife",
  outfile: "build/package/sos-board.js",
});
