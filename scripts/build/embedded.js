// Writes the module `#embedded`, which holds the WASM and the worker as strings, so that a bundle
// needs no other file. Usage: node scripts/build/embedded.js WASM OUTPUT

import { readFile, writeFile } from "node:fs/promises";
import zopfli from "@gfx/zopfli";
import { pack } from "../../web/engine/packing.js";
import { bundle } from "./bundle.js";
import { shrink } from "./shrink.js";

const [wasmPath, outputPath] = process.argv.slice(2);
const { packed, starts } = pack(await readFile(wasmPath));
const { outputFiles = [] } = await bundle({
  entryPoints: ["web/engine/worker.js"],
  format: "iife",
  write: false,
});

// Gzip finds few matches in base64, but it does undo the expansion. So compress first. Zopfli
// writes the same format as zlib, about 5% smaller. A limit of 0 on its blocks is no limit.
const deflated = await zopfli.zlibAsync(packed, { numiterations: 15, blocksplittingmax: 0 });

// As a bare string, the base64 would be moved by the minifier from the top of a bundle to its use.
await writeFile(
  outputPath,
  `export const DEFLATED_WASM = atob("${Buffer.from(deflated).toString("base64")}");
export const WASM_BYTES = ${packed.length};
export const STREAM_STARTS = ${JSON.stringify(starts)};
export const WORKER_SOURCE = ${JSON.stringify(await shrink(outputFiles[0].text))};
`,
);
