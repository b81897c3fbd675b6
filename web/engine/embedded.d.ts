// The module `#embedded`, which scripts/build/embedded.js writes.

/** The WASM in zlib format, as base64. */
export const DEFLATED_WASM: string;

/** worker.js, bundled as a classic script. */
export const WORKER_SOURCE: string;
