// The solver's benchmark. With --check it times nothing, and only compares the node count.
// BASELINE names another build's build/tools/bench, to time beside this one.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { holdWorker } from "../../web/engine/jobs.js";
import { search } from "../../web/engine/search.js";

const NATIVE = "build/tools/bench";
const SIGNATURE_FILE = "tests/data/bench-nodes.txt";
const ALL_REDUCTIONS = 0x7fffffff;
const { BASELINE } = process.env;

/** Searches that end by a node limit, so that the count also covers the midgame. */
const MIDGAMES = [
  "8x8 Sa1 Sd4",
  "7x7 Sa1 Sd1 Sg1 Sa4 Sd4 Sg4 Sa7 Sd7 Ob2",
  "8x8 Sh3 Se1 Se4 Sd3 Sh6 Se7 Sb4 Sa1 Sa4 Sc8 Sa7 Sh2 Sg8 Sh1 Sh7 Sd8 Sh8 Sb7 Sb8 Oa8 Sb1 Oc2",
  "15x15 per-line Sh8",
  "6x6 simple Sa4 Sb6 Sa1",
  "6x6 players=3 Sb2",
];
const MIDGAME_NODES = 50_000;

/** Proofs of about a second, which is long enough to time. */
const OPENINGS = [
  "6x6 Sa1 Sd4 Sf3 Sc2 Sc6 Sa5 Sb5",
  "6x6 Sc6 Sb3 Sf6 Sc1 Sf3 Sa5 Sa2",
  "6x6 Sa5 Sc6 Sf6 Sd5 Sa2 Sd1 Sd2",
  "6x6 Sd6 Sa4 Sc3 Sf3 Se6 Sb1 Sf6 Sf2",
  "6x6 Sd1 Sb4 Sa2 Se3 Se6 Sa5 Sa1 Sf2",
  "6x6 Sc1 Sd4 Sf5 Sa4 Sf1 Se6 Sa5 Sa6",
  "7x7 Sg7 Sd5 Sc4 Sa3 Sg4 Sb1 Sg1 Sd4 Sc7 Sf1 Od2 Sb4 Oa5 Ob6 Oa1",
  "7x7 Sd1 Sg1 Se4 Sc3 Sa4 Sd5 Sc7 Sg7 Sd4 Sf4 Sg4 Sb2",
  "7x7 Sa4 Sa7 Sc1 Sd3 Sg4 Sd7 Sg7 Sd4 Sg1 Oa2 Oe1 Sd2 Of1 Sd1 Oa1",
  "6x6 simple Sa4 Sb6 Sa1",
  "6x6 simple Sa3 Sb6 Sc6",
  "6x6 simple Sa1 Sc4 Sd3",
];

/** @typedef {{ record: string, task: "move" | "solve", nodeLimit: number }} Job */
/** @typedef {{ value: number, move: string, nodes: number, ms: number }} Outcome */

/** @type {(program: string, ...words: (string | number)[]) => string} */
const outputOf = (program, ...words) =>
  execFileSync(program, words.map(String), { encoding: "utf8" });

/**
 * @param {Job} job
 * @returns {Outcome}
 */
function runNative({ record, task, nodeLimit }, { off = 0, program = NATIVE } = {}) {
  const taskNumber = task === "move" ? 0 : 1;
  return JSON.parse(
    outputOf(program, "run", record, "--task", taskNumber, "--nodes", nodeLimit, "--off", off),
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

/**
 * Solves each position natively and then in each other way, and prints the ratios for each game.
 * @param {Job[]} jobs
 * @param {Record<string, (job: Job) => Outcome | Promise<Outcome>>} ways
 */
async function compare(jobs, ways) {
  for (const game of ["general", "simple"]) {
    /** @type {Record<string, Outcome[]>} */
    const outcomes = { native: [] };
    for (const job of jobs.filter((job) => job.record.includes("simple") === (game === "simple"))) {
      const own = runNative(job);
      outcomes.native.push(own);
      for (const [name, run] of Object.entries(ways)) {
        const other = await run(job);
        if (other.value !== own.value) throw new Error(`Wrong value, ${name}: ${job.record}`);
        outcomes[name] = [...(outcomes[name] ?? []), other];
      }
    }
    const rows = Object.entries(outcomes).map(([way, list]) => {
      /** @param {"ms" | "nodes"} key */
      const ratio = (key) =>
        Number(geometricMean(list.map((it, i) => it[key] / outcomes.native[i][key])).toFixed(2));
      const ms = Math.round(sum(list.map((it) => it.ms)));
      const nodes = sum(list.map((it) => it.nodes));
      return [way, { ms, nodes, "time ratio": ratio("ms"), "node ratio": ratio("nodes") }];
    });
    console.log(`${outcomes.native.length} positions of the ${game} game, by the geometric mean:`);
    console.table(Object.fromEntries(rows));
  }
}

/** @type {(record: string) => Job} */
const solving = (record) => ({ record, task: "solve", nodeLimit: 0 });

const release = holdWorker();
try {
  const records = outputOf(NATIVE, "positions").trim().split("\n");
  const endings = records.map(solving);
  /** @type {Job[]} */
  const moves = MIDGAMES.map((record) => ({ record, task: "move", nodeLimit: MIDGAME_NODES }));
  await checkNodes([...endings, ...moves]);
  if (!process.argv.includes("--check")) {
    await compare(endings, { "no reductions": (job) => runNative(job, { off: ALL_REDUCTIONS }) });
    await compare(OPENINGS.map(solving), {
      WebAssembly: runWasm,
      ...(BASELINE && { baseline: (job) => runNative(job, { program: BASELINE }) }),
    });
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  release();
}
