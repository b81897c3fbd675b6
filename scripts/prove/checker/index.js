// `make check-proof`: verifies that a proof is complete, and solves a share of its leaves again.
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { readProof } from "./proof.js";

/**
 * @param {import("./proof.js").Leaf[]} leaves
 * @param {number} percent
 */
const sample = (leaves, percent) =>
  leaves
    .map((leaf) => ({ leaf, lot: Math.random() }))
    .sort((a, b) => a.lot - b.lot)
    .slice(0, Math.ceil((leaves.length * percent) / 100))
    .map(({ leaf }) => leaf);

/**
 * Throws unless the solver confirms every leaf, and returns the nodes that it took.
 * @param {import("./proof.js").Leaf[]} leaves
 */
async function solve(leaves) {
  const unsolved = new Map(leaves.map((leaf) => [`${leaf.record}\t${leaf.goal}`, leaf.outcome]));
  const jobs = spawn("scripts/prove/solve-jobs.sh", {
    stdio: ["pipe", "pipe", "inherit"],
  });
  jobs.stdin.end([...unsolved.keys()].map((job) => `${job}\n`).join(""));
  let nodes = 0;
  try {
    for await (const line of createInterface(jobs.stdout)) {
      const [record, goal, outcome, work] = line.split("\t");
      if (outcome.split(" ")[0] !== unsolved.get(`${record}\t${goal}`))
        throw new Error(
          `The solver does not agree: the goal ${goal} of "${record}" is ${outcome}.`,
        );
      unsolved.delete(`${record}\t${goal}`);
      nodes += Number(work.split(" ")[1]);
      if (unsolved.size && unsolved.size % 50 === 0) console.error(`${unsolved.size} to go.`);
    }
  } finally {
    jobs.kill();
  }
  if (unsolved.size) throw new Error(`The solver stopped with ${unsolved.size} leaves to go.`);
  return nodes;
}

try {
  const [path, share] = process.argv.slice(2);
  if (!path) throw new Error("PROOF is needed, as in: make check-proof PROOF=FILE");
  if (!existsSync(path)) throw new Error(`There is no file "${path}".`);
  const percent = Number.parseFloat(share);
  if (!(percent >= 0 && percent <= 100)) throw new Error("SHARE is a percentage, from 0 to 100.");

  const { record, value, leaves } = readProof(readFileSync(path, "utf8"));
  console.log(`The proof of "${record}" answers every move, down to ${leaves.length} leaves.`);
  const chosen = sample(leaves, percent);
  const nodes = await solve(chosen);
  console.log(`The solver confirms ${chosen.length} of them, in ${nodes} nodes.`);
  console.log(`value ${value}${chosen.length < leaves.length ? ", if the others hold too" : ""}`);
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exitCode = 1;
}
