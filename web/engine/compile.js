// Unpacks and compiles the embedded WASM, once for all the games and searches of a page.

import { DEFLATED_WASM, STREAM_STARTS, WASM_BYTES } from "#embedded";
import { SosError } from "./error.js";
import { unpack } from "./packing.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** @returns {Promise<WebAssembly.Module>} */
export function compile() {
  compiled ??= inflate()
    .then((packed) => WebAssembly.compile(unpack(packed, STREAM_STARTS)))
    .catch((cause) => {
      throw new SosError(
        "no-wasm",
        /CSP|Content.Security|unsafe-eval/i.test(cause)
          ? "This page's Content Security Policy blocks WebAssembly. Add 'wasm-unsafe-eval' to its script-src."
          : `This browser cannot run the game's WebAssembly (${cause}).`,
      );
    });
  return compiled;
}

async function inflate() {
  // Uint8Array.from is several times slower on a string, and this delays the first board.
  const deflated = new Uint8Array(DEFLATED_WASM.length).map((_, at) =>
    DEFLATED_WASM.charCodeAt(at),
  );

  // Blob and Response would be shorter, but they cost round trips in a browser and start-up in Node.
  const { writable, readable } = new DecompressionStream("deflate");
  const writer = writable.getWriter();
  writer.write(deflated);
  writer.close();
  const reader = readable.getReader();
  const bytes = new Uint8Array(WASM_BYTES);
  for (let length = 0; ; ) {
    const { value } = await reader.read();
    if (!value) return bytes;
    bytes.set(value, length);
    length += value.length;
  }
}
