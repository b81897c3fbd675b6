import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { deflateSync } from "node:zlib";
import { pack, unpack } from "../../../web/engine/packing.js";

const WASM = new Uint8Array(readFileSync(new URL("../../../build/wasm/sos.wasm", import.meta.url)));

test("any bytes come back as they were packed, also if they end within a number", () => {
  const everyPair = Uint8Array.from({ length: 2 ** 17 }, (_, at) => (at % 2 ? at >> 1 : at >> 9));
  for (const bytes of [WASM, everyPair, Uint8Array.of(), Uint8Array.of(0x20, 1, 0x41, 0x80)]) {
    const { packed, starts } = pack(bytes);
    assert.deepEqual(unpack(packed, starts), bytes);
  }
});

test("the engine deflates at least 5% smaller when packed", () => {
  assert.ok(deflateSync(pack(WASM).packed).length < 0.95 * deflateSync(WASM).length);
});
