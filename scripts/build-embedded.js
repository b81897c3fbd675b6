// Writes the module `#embedded`, which holds the WASM and the worker as strings, so that a bundle
// needs no other file. Usage: node scripts/build-embedded.js WASM OUTPUT

import { readFile, writeFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";
import { bundle } from "./bundle.js";

const [wasmPath, outputPath] = process.argv.slice(2);
const wasm = await readFile(wasmPath);
const { outputFiles = [] } = await bundle({
  entryPoints: ["web/engine/worker.js"],
  format: "iife",
  write: false,
});

const constants = {
  // Gzip finds few matches in base64, but it does undo the expansion. So compress first.
  DEFLATED_WASM: deflateSync(wasm, { level: 9, memLevel: 7 }).toString("base64"),
  WASM_BYTES: wasm.length,
  WORKER_SOURCE: outputFiles[0].text,
};

await writeFile(
  outputPath,
  Object.entries(constants).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`,
  ),
);
