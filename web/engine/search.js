// Turns the options of a search into a job.

import { checkArgument } from "./error.js";
import { checkTime, runJob } from "./jobs.js";

/** In the order of SosTask. */
const TASKS = /** @type {const} */ (["move", "solve", "values"]);
const TOP_LEVEL = 5;
const TOP_STRENGTH = 12;
const TOP_STRENGTH_MS = 1000;

/**
 * A SosSearchReport, with the values of the moves that have been proved.
 * @typedef {object} SearchReport
 * @property {string} move
 * @property {boolean} done
 * @property {boolean} exact
 * @property {number} value
 * @property {number} nodes
 * @property {Record<string, number>} values
 */

/**
 * More of SosSearchOptions, which benchmarks and tests use.
 * @typedef {{ tableBytes?: number, nodeLimit?: number }} Tuning
 */

/** @type {(rank: number | undefined, name: string, top: number) => void} */
function checkRank(rank, name, top) {
  const fits = rank === undefined || (Number.isInteger(rank) && rank >= 1 && rank <= top);
  checkArgument(fits, name, `a whole number from 1 to ${top}`);
}

/**
 * @param {string} record
 * @param {typeof TASKS[number]} task
 * @param {import("./types.js").BestMoveOptions & Tuning} [options]
 * @returns {Promise<SearchReport>}
 */
export async function search(record, task, options = {}) {
  checkRank(options.level, "level", TOP_LEVEL);
  checkRank(options.strength, "strength", TOP_STRENGTH);
  checkArgument(!options.level || !options.strength, "level", "left out when a strength is given");
  const { level = TOP_LEVEL, strength = 0, nodeLimit = 0, signal } = options;
  const { seed = Math.floor(Math.random() * 2 ** 32) } = options;
  checkArgument(Number.isInteger(seed), "seed", "a whole number");

  // Lower strengths must repeat their moves, so neither the clock nor other searches limit them.
  const repeatable = strength ? strength < TOP_STRENGTH : level < TOP_LEVEL;
  const urgent = task === "move";
  const { ms: allowed = urgent ? TOP_STRENGTH_MS : Infinity } = options;
  checkTime(allowed);
  const ms = repeatable ? Infinity : allowed;
  const { tableBytes = repeatable ? 0 : undefined } = options;

  // A move with no time limit has no need of earlier proofs, and without them it repeats.
  const remembers = urgent && (repeatable || ms < Infinity);

  const args = [TASKS.indexOf(task), level, strength, seed, nodeLimit, Number(remembers)];
  return runJob({ kind: "search", record, args, urgent, ms, tableBytes }, { signal });
}
