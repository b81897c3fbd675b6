// Writes the module `#embedded`, which holds the WASM and the worker as strings, so that a bundle
// needs no other file. Usage: node scripts/build/embedded.js WASM OUTPUT

import { readFile, writeFile } from "node:fs/promises";
import zopfli from "@gfx/zopfli";
import { bundleText } from "./bundle.js";

const [wasmPath, outputPath] = process.argv.slice(2);
const worker = await bundleText({ entryPoints: ["web/engine/worker.js"], format: "iife" });

// A host's gzip finds few matches in base64, but it does undo the expansion. So compress first.
// Zopfli writes the same format as zlib, about 5% smaller.
const deflated = await zopfli.zlibAsync(await readFile(wasmPath), { numiterations: 5 });

await writeFile(
  outputPath,
  `export const DEFLATED_WASM = "${Buffer.from(deflated).toString("base64")}";
export const WORKER_SOURCE = ${JSON.stringify(worker)};
`,
);
