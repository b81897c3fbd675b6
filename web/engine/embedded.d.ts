// The module `#embedded`, which scripts/build/embedded.js writes.

/** The WASM as packing.js lays it out, in zlib format, a byte to a character. */
export const DEFLATED_WASM: string;

/** Its length once inflated. */
export const WASM_BYTES: number;

/** Where each of its streams starts. */
export const STREAM_STARTS: readonly number[];

/** worker.js, bundled as a classic script. */
export const WORKER_SOURCE: string;
