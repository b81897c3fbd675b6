// Turns the options of a search into a job.

import { checkArgument } from "./error.js";
import { checkSeed, checkTime, runJob } from "./jobs.js";

/** In the order of SosTask. */
const TASKS = /** @type {const} */ (["move", "solve", "values"]);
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

/**
 * @param {string} record
 * @param {typeof TASKS[number]} task
 * @param {import("./types.js").BestMoveOptions & Tuning} [options]
 * @returns {Promise<SearchReport>}
 */
export async function search(record, task, options = {}) {
  const { strength = TOP_STRENGTH, nodeLimit = 0, signal } = options;
  const isStrength = Number.isInteger(strength) && strength >= 1 && strength <= TOP_STRENGTH;
  checkArgument(isStrength, "strength", `a whole number from 1 to ${TOP_STRENGTH}`);
  const seed = checkSeed(options.seed);

  // Lower strengths must repeat their moves, so neither the clock nor other searches limit them.
  const repeatable = strength < TOP_STRENGTH;
  const urgent = task === "move";
  const { ms: allowed = urgent ? TOP_STRENGTH_MS : Infinity } = options;
  checkTime(allowed);
  const ms = repeatable ? Infinity : allowed;
  const { tableBytes = repeatable ? 0 : undefined } = options;

  // A move with no time limit has no need of earlier proofs, and without them it repeats.
  const remembers = urgent && (repeatable || ms < Infinity);

  const args = [TASKS.indexOf(task), strength, seed, nodeLimit, Number(remembers)];
  return runJob({ kind: "search", record, args, urgent, ms, tableBytes }, { signal });
}
