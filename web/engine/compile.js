// Inflates and compiles the embedded WASM, once for all the games and searches of a page.

import { DEFLATED_WASM } from "#embedded";
import { SosError } from "./error.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** @returns {Promise<WebAssembly.Module>} */
export function compile() {
  compiled ??= inflate()
    .then((wasm) => WebAssembly.compile(wasm))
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
  const binary = atob(DEFLATED_WASM);
  // Uint8Array.from is several times slower on a string, and this delays the first board.
  const deflated = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  const inflated = new Response(deflated).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Response(inflated).arrayBuffer();
}
