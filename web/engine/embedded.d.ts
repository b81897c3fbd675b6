// The module `#embedded`, which scripts/build/embedded.js writes.

/** The WASM, in zlib format, a byte to a character. */
export const DEFLATED_WASM: string;

/** Its length once inflated. */
export const WASM_BYTES: number;

/** worker.js, bundled as a classic script. */
export const WORKER_SOURCE: string;
