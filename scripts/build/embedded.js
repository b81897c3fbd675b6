// Writes the module `#embedded`, which holds the WASM and the worker as strings, so that a bundle
// needs no other file. Usage: node scripts/build/embedded.js WASM OUTPUT

import { readFile, writeFile } from "node:fs/promises";
import zopfli from "@gfx/zopfli";
import { bundle } from "./bundle.js";

const [wasmPath, outputPath] = process.argv.slice(2);
const wasm = await readFile(wasmPath);
const { outputFiles = [] } = await bundle({
  entryPoints: ["web/engine/worker.js"],
  format: "iife",
  write: false,
});

// Gzip finds few matches in base64, but it does undo the expansion. So compress first. Zopfli
// writes the same format as zlib, about 5% smaller.
const deflated = await zopfli.zlibAsync(wasm, { numiterations: 10 });

const constants = {
  DEFLATED_WASM: Buffer.from(deflated).toString("base64"),
  WASM_BYTES: wasm.length,
  WORKER_SOURCE: outputFiles[0].text,
};

await writeFile(
  outputPath,
  Object.entries(constants).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`,
  ),
);
