// One instance of the WASM. engine/wasm/exchange.h describes how text gets in and out.

import { checkArgument, toError } from "./error.js";

/** @import { Source } from "./types.js" */

/**
 * @typedef {object} Wasm
 * @property {Record<string, (...args: number[]) => number>} exports
 * @property {(input: Source) => number} put Fills the input buffer; returns the length.
 * @property {(name: string, ...args: number[]) => any} ask Calls an export and returns its reply,
 *   frozen all the way down, or throws its refusal.
 */

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<Wasm>}
 */
export async function instantiate(module) {
  const instance = await WebAssembly.instantiate(module, {
    env: { emscripten_notify_memory_growth() {} },
  });
  const exports = /** @type {Wasm["exports"]} */ (instance.exports);
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();
  exports._initialize();

  // Growth detaches views of the memory, so none is kept.
  return {
    exports,
    put(input) {
      const buffer = new Uint8Array(
        memory.buffer,
        exports.input_buffer(),
        exports.input_capacity(),
      );
      if (typeof input === "string") return encoder.encodeInto(input, buffer).written;
      const part = bytesOf(input).subarray(0, buffer.length);
      buffer.set(part);
      return part.length;
    },
    ask(name, ...args) {
      const address = exports[name](...args);
      const bytes = new Uint8Array(memory.buffer, address);
      const text = decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
      const reply = JSON.parse(text, (_, value) => Object.freeze(value));
      if (reply?.error) throw toError(reply.error);
      return reply;
    },
  };
}

/** @param {ArrayBuffer | ArrayBufferView} source */
function bytesOf(source) {
  if (ArrayBuffer.isView(source)) {
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  }
  // `instanceof` would refuse a buffer from another frame.
  const isBuffer = Object.prototype.toString.call(source) === "[object ArrayBuffer]";
  checkArgument(isBuffer, "A record", "a string or bytes");
  return new Uint8Array(source);
}
