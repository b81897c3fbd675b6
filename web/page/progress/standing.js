// Where the player stands, worked out from the stored results.

import { LONGEST_SIDE } from "../../common/cells.js";
import { ratings, recordOf } from "../../engine/index.js";
import { nearestOpponent, rate } from "./rating.js";

/** @import { Result } from "../store/kinds/result.js" */
/** @import { Rated, Scale } from "./rating.js" */

/**
 * @typedef {object} Standing
 * @property {Result[]} results the oldest first
 * @property {Rated[]} rated
 * @property {Scale} scale
 */

/** On smaller boards careful players draw, whatever their strength. */
const SMALLEST_RATED_SIDE = 6;
const BONUSES = /** @type {const} */ (["once", "per-line"]);

/** @returns {Promise<Scale>} */
export async function loadScale() {
  const starts = new Set();
  for (let side = SMALLEST_RATED_SIDE; side <= LONGEST_SIDE; side++) {
    for (const bonus of BONUSES) starts.add(await recordOf({ columns: side, rows: side, bonus }));
  }
  return { opponents: await ratings(), starts };
}

/** @type {(results: Iterable<Result>, scale: Scale) => Standing} */
export function standingOf(all, scale) {
  const results = [...all].sort((a, b) => a.ended - b.ended);
  return { results, rated: rate(results, scale), scale };
}

/**
 * The strength that the player is likened to. Wins alone, or losses alone, show only a limit.
 * @param {Standing} standing
 */
export function peerOf({ rated, scale }) {
  const isOneSided = ["won", "lost"].some((it) =>
    rated.every(({ result }) => result.outcome === it),
  );
  return isOneSided ? undefined : nearestOpponent(rated[rated.length - 1].rating, scale);
}

/** @param {readonly Result[]} results */
export const bestChain = (results) =>
  results.reduce((best, { chain = 0, helped }) => (helped ? best : Math.max(best, chain)), 0);
