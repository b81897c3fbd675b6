import { isTime, lowest } from "../entry.js";

/**
 * What the migration last found in `localStorage`, so that it need not run at every visit.
 * @typedef {object} Migration
 * @property {number} fingerprint of all the entries of format 1
 * @property {number} time
 * @property {number} copied how many it could read
 * @property {number} unreadableGames
 */

/** @type {import("../entry.js").Kind<Migration>} */
export const MIGRATION = {
  name: "migration",
  isValid: ({ time }) => isTime(time),
  merge: lowest(({ time }) => -time),
  isPreloaded: true,
  pack: () => undefined,
};
