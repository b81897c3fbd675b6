#!/usr/bin/env node
// Runs the engine protocol on the WebAssembly build, as `build/sos engine` does natively.
// engine/protocol/node.c is the other side of the imports and exports here.

import { randomInt } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { parseArgs } from "node:util";
import { setFlagsFromString } from "node:v8";

const USAGE = "Usage: node scripts/engine.js [--strength 1-12] [--seed N]";
const MODULE = new URL("../build/wasm/protocol.wasm", import.meta.url);
const [NEEDS_INPUT, ENDED] = [1, 2]; // of ProtocolState
const PROBE_MS = 1500; // longer than a search takes by default

/**
 * @param {string} name
 * @param {string | undefined} text
 * @param {number} least
 * @param {number} most
 */
function readNumber(name, text, least, most) {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(`--${name} needs a number from ${least} to ${most}, not "${text}".`);
}

function readOptions() {
  try {
    const { values } = parseArgs({
      options: {
        strength: { type: "string" },
        level: { type: "string" },
        seed: { type: "string" },
        help: { type: "boolean", short: "h" },
      },
    });
    if (values.level !== undefined) {
      throw new Error(
        "--level is gone. Use --strength: levels 1 to 5 are strengths 2, 6, 8, 9 and 12.",
      );
    }
    return {
      help: values.help,
      strength: readNumber("strength", values.strength, 1, 12),
      seed: readNumber("seed", values.seed, 0, 2 ** 32 - 1),
    };
  } catch (error) {
    console.error(`${/** @type {Error} */ (error).message}\n${USAGE}`);
    return process.exit(2);
  }
}

/** @param {ReturnType<typeof readOptions>} options */
async function converse({ strength = 12, seed = randomInt(2 ** 32) }) {
  const { stdin, stdout } = process;
  // Node learns that its reader has gone only by writing, so a long last search sends `info`.
  const probe = setInterval(() => stdin.readableEnded && stdout.write("info\n"), PROBE_MS).unref();
  /** @param {number} address */
  const memoryFrom = (address) => Buffer.from(exports.memory.buffer, address);
  const env = {
    emscripten_notify_memory_growth() {},
    host_microseconds: () => process.hrtime.bigint() / 1000n,
    /** @type {(context: number, address: number, capacity: number) => number} */
    host_receive(_, address, capacity) {
      const chunk = stdin.read();
      if (!chunk) return stdin.readableEnded ? -1 : 0;
      if (chunk.length > capacity) stdin.unshift(chunk.subarray(capacity));
      return chunk.copy(memoryFrom(address), 0, 0, capacity);
    },
    /** @type {(context: number, address: number) => void} */
    host_send(_, address) {
      const bytes = memoryFrom(address);
      stdout.write(`${bytes.subarray(0, bytes.indexOf(0))}\n`);
      probe.refresh();
    },
  };
  // By default V8 optimises WASM only as it runs, which would be on the first request's clock.
  setFlagsFromString("--no-liftoff --no-wasm-lazy-compilation");
  /** @type {{ instance: { exports: any } }} */
  const { instance } = await WebAssembly.instantiate(readFileSync(MODULE), { env });
  const { exports } = instance;
  exports._initialize();
  exports.engine_begin(strength, seed);

  let wake = () => {};
  stdin.on("readable", () => wake()).on("end", () => wake());
  // The other side may hang up at any time.
  stdout.on("error", () => process.exit(1));
  for (let state = exports.engine_step(); state !== ENDED; state = exports.engine_step()) {
    if (state === NEEDS_INPUT) await new Promise((resolve) => (wake = () => resolve(null)));
    else await setImmediate();
  }
  clearInterval(probe);
  stdin.destroy();
}

const options = readOptions();
if (options.help) {
  console.log(USAGE);
} else if (existsSync(MODULE)) {
  await converse(options);
} else {
  console.error("The engine is not built yet. Run: make wasm");
  process.exitCode = 1;
}
