// Turns the options of a search into a job.

import { checkArgument } from "./error.js";
import { runJob } from "./jobs.js";

/** In the order of SosTask. */
const TASKS = /** @type {const} */ (["move", "solve", "values"]);
const TOP_LEVEL = 5;
const TOP_LEVEL_MS = 1000;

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

/**
 * @param {string} record
 * @param {typeof TASKS[number]} task
 * @param {import("./types.js").BestMoveOptions & Tuning} [options]
 * @returns {Promise<SearchReport>}
 */
export async function search(record, task, options = {}) {
  const { level = TOP_LEVEL, seed = Math.floor(Math.random() * 2 ** 32), signal } = options;
  const { nodeLimit = 0 } = options;
  const isLevel = Number.isInteger(level) && level >= 1 && level <= TOP_LEVEL;
  checkArgument(isLevel, "level", "a whole number from 1 to 5");
  checkArgument(Number.isInteger(seed), "seed", "a whole number");

  // Lower levels must repeat their moves, so neither the clock nor other searches may limit them.
  const repeatable = level < TOP_LEVEL;
  const urgent = task === "move";
  const { ms = urgent && !repeatable ? TOP_LEVEL_MS : Infinity } = options;
  const { tableBytes = repeatable ? 0 : undefined } = options;

  const args = [TASKS.indexOf(task), level, seed, nodeLimit];
  return runJob({ kind: "search", record, args, urgent, ms, tableBytes }, { signal });
}
