// Asks the engine about a position, and reads its answers.

import { createGame } from "../../engine/index.js";

/** @import { Analysis, AnalysisOptions } from "../../engine/index.js" */

/**
 * @param {{ record: string }} position such as a state
 * @param {AnalysisOptions} [options] by default it takes as long as the proof needs
 */
export async function analyse({ record }, options) {
  const game = await createGame(record);
  try {
    return await game.analyse({ ms: Infinity, ...options });
  } finally {
    game.dispose();
  }
}

/**
 * The moves that are proved to reach at least the outcome `goal`.
 * @param {Analysis} analysis
 * @param {number} goal
 */
export function answersTo({ moves }, goal) {
  return Object.keys(moves).filter((move) => (moves[move].outcome ?? -Infinity) >= goal);
}
