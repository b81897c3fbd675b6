// The solver's benchmark. With --check it times nothing, and only compares the node count.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { holdWorker } from "../../web/engine/jobs.js";
import { search } from "../../web/engine/search.js";

const NATIVE = "build/tools/bench";
const SIGNATURE_FILE = "tests/data/bench-nodes.txt";
const ALL_REDUCTIONS = 0x7fffffff;
const REPEATS = 3;

/** Searches that end by a node limit, so that the count also covers the midgame. */
const MIDGAMES = [
  "8x8 Sa1 Sd4",
  "7x7 Sa1 Sd1 Sg1 Sa4 Sd4 Sg4 Sa7 Sd7 Ob2",
  "8x8 Sh3 Se1 Se4 Sd3 Sh6 Se7 Sb4 Sa1 Sa4 Sc8 Sa7 Sh2 Sg8 Sh1 Sh7 Sd8 Sh8 Sb7 Sb8 Oa8 Sb1 Oc2",
  "15x15 per-line Sh8",
  "6x6 simple Sc3",
  "6x6 players=3 Sb2",
];
const MIDGAME_NODES = 50_000;

/** @typedef {{ record: string, task: "move" | "solve", nodeLimit: number }} Job */
/** @typedef {{ value: number, move: string, nodes: number, ms: number }} Outcome */

/** @param {(string | number)[]} words */
const native = (...words) => execFileSync(NATIVE, words.map(String), { encoding: "utf8" });

/**
 * @param {Job} job
 * @returns {Outcome}
 */
function runNative({ record, task, nodeLimit }, off = 0) {
  const taskNumber = task === "move" ? 0 : 1;
  return JSON.parse(
    native("run", record, "--task", taskNumber, "--nodes", nodeLimit, "--off", off),
  );
}

/**
 * @param {Job} job
 * @returns {Promise<Outcome>}
 */
async function runWasm({ record, task, nodeLimit }) {
  const start = performance.now();
  const report = await search(record, task, { seed: 0, nodeLimit, ms: Infinity });
  return { ...report, ms: performance.now() - start };
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {number[]} numbers */
const geometricMean = (numbers) => Math.exp(sum(numbers.map(Math.log)) / numbers.length);

/**
 * Fails unless both builds do the same work as when the count was recorded.
 * @param {Job[]} jobs
 */
async function checkNodes(jobs) {
  let nodes = 0;
  for (const job of jobs) {
    const [own, wasm] = [runNative(job), await runWasm(job)];
    if (own.nodes !== wasm.nodes || own.value !== wasm.value || own.move !== wasm.move) {
      throw new Error(`Native and WASM differ on ${job.record}: ${JSON.stringify([own, wasm])}`);
    }
    nodes += own.nodes;
  }
  console.log(`Nodes, native and WASM alike: ${nodes}`);
  const recorded = Number(readFileSync(SIGNATURE_FILE, "utf8"));
  if (nodes !== recorded) {
    throw new Error(
      `The search has changed: ${SIGNATURE_FILE} says ${recorded}. See docs/engineers/computer.md.`,
    );
  }
}

/** @param {Job[]} jobs */
async function printTimes(jobs) {
  const rows = [];
  for (const job of jobs) {
    const row = { on: Infinity, wasm: Infinity, off: 0 };
    const plain = runNative(job, ALL_REDUCTIONS);
    row.off = plain.ms;
    for (let i = 0; i < REPEATS; i++) {
      const own = runNative(job);
      if (own.value !== plain.value)
        throw new Error(`Reductions change the value of ${job.record}`);
      row.on = Math.min(row.on, own.ms);
      row.wasm = Math.min(row.wasm, (await runWasm(job)).ms);
    }
    rows.push(row);
  }
  console.log(`Solving ${rows.length} positions   total ms   over native (geometric mean)`);
  for (const [name, key] of /** @type {const} */ ([
    ["native", "on"],
    ["native, reductions off", "off"],
    ["WASM", "wasm"],
  ])) {
    const total = sum(rows.map((row) => row[key])).toFixed(0);
    const ratio = geometricMean(rows.map((row) => row[key] / row.on)).toFixed(2);
    console.log(`${name.padEnd(22)} ${total.padStart(8)}   ${ratio.padStart(8)}`);
  }
}

const release = holdWorker();
try {
  const records = native("positions").trim().split("\n");
  /** @type {Job[]} */
  const solves = records.map((record) => ({ record, task: "solve", nodeLimit: 0 }));
  /** @type {Job[]} */
  const moves = MIDGAMES.map((record) => ({ record, task: "move", nodeLimit: MIDGAME_NODES }));
  await checkNodes([...solves, ...moves]);
  if (!process.argv.includes("--check")) await printTimes(solves);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  release();
}
