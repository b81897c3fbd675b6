// Lays WebAssembly out so that it deflates a tenth smaller. Code repeats with other locals,
// constants and memory offsets in it, so those are taken out into streams of their own. Each byte's
// stream follows from the bytes before it, so nothing is parsed, and any bytes at all come back as
// they were.

const CODE = 0;
const LOCALS = 1;
const CONSTANTS = 2;
const OFFSETS = 3;

const LOCAL_GET = 0x20;
const LOCAL_TEE = 0x22;
const FIRST_LOAD = 0x28;
const LAST_STORE = 0x3e;
const WIDEST_ALIGNMENT = 3;
const I32_CONST = 0x41;
const I64_CONST = 0x42;
const NUMBER_GOES_ON = 0x80;

/**
 * The stream of the next byte.
 * @type {(previous: number, byte: number, stream: number) => number}
 */
function streamAfter(previous, byte, stream) {
  if (stream !== CODE) return byte & NUMBER_GOES_ON ? stream : CODE;
  if (previous >= FIRST_LOAD && previous <= LAST_STORE && byte <= WIDEST_ALIGNMENT) return OFFSETS;
  if (byte >= LOCAL_GET && byte <= LOCAL_TEE) return LOCALS;
  return byte === I32_CONST || byte === I64_CONST ? CONSTANTS : CODE;
}

/**
 * The streams one after another, and where each starts.
 * @param {Uint8Array} wasm
 */
export function pack(wasm) {
  /** @type {number[][]} */
  const streams = [[], [], [], []];
  for (let at = 0, stream = CODE; at < wasm.length; at++) {
    streams[stream].push(wasm[at]);
    stream = streamAfter(wasm[at - 1], wasm[at], stream);
  }
  const starts = streams.map((_, index) => streams.slice(0, index).flat().length);
  return { packed: Uint8Array.from(streams.flat()), starts };
}

/**
 * @param {Uint8Array} packed
 * @param {readonly number[]} starts
 */
export function unpack(packed, starts) {
  const next = [...starts];
  const wasm = new Uint8Array(packed.length);
  for (let at = 0, stream = CODE; at < wasm.length; at++) {
    wasm[at] = packed[next[stream]++];
    stream = streamAfter(wasm[at - 1], wasm[at], stream);
  }
  return wasm;
}
