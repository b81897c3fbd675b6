#!/usr/bin/env node
// Speaks the engine protocol on the WASM that players get, as `build/sos engine` does natively.

import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { setFlagsFromString } from "node:v8";

const USAGE = "Usage: node scripts/engine.js [--level 1-5] [--seed N]";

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
        level: { type: "string" },
        seed: { type: "string" },
        help: { type: "boolean", short: "h" },
      },
    });
    return {
      help: values.help,
      level: readNumber("level", values.level, 1, 5),
      seed: readNumber("seed", values.seed, 0, 2 ** 32 - 1),
    };
  } catch (error) {
    console.error(`${/** @type {Error} */ (error).message}\n${USAGE}`);
    return process.exit(2);
  }
}

const { help, level, seed } = readOptions();
if (help) {
  console.log(USAGE);
} else if (existsSync(new URL("../build/wasm/embedded.js", import.meta.url))) {
  // The other side may hang up at any time.
  process.stdout.on("error", () => process.exit(1));
  // By default V8 optimises WASM only as it runs, which would be on the first request's clock.
  setFlagsFromString("--no-liftoff --no-wasm-lazy-compilation");
  const { converse } = await import("./protocol.js");
  await converse(process.stdin, (reply) => process.stdout.write(`${reply}\n`), { level, seed });
} else {
  console.error("The engine is not built yet. Run: make wasm");
  process.exitCode = 1;
}
