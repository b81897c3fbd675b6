// Writes the package's scripts to build/package/: two ES entry points that share the engine, the
// classic script, the board's text in each language, and the same for the puzzle.

import { LANGUAGES } from "../../web/common/languages.js";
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
  entryPoints: Object.keys(LANGUAGES).map((code) => `web/board/locales/${code}.js`),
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
  entryPoints: Object.keys(LANGUAGES).map((code) => `web/puzzle/locales/${code}.js`),
  format: "esm",
  outdir: "build/package/puzzle/locales",
});
