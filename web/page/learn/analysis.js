// Asks the engine about a position, and reads its answers.

import { createGame } from "../../engine/index.js";

/** @import { Analysis, AnalysisOptions } from "../../engine/index.js" */

/**
 * @param {{ record: string, cursor?: number }} position a board, or just a record
 * @param {AnalysisOptions} [options] by default it takes as long as the proof needs
 */
export async function analyse({ record, cursor = Infinity }, options) {
  const game = await createGame(record);
  try {
    while (game.history.length > cursor) game.undo();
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

/**
 * One of the best moves. Among equals it takes points and offers few, so that a lost position is
 * not given up without a fight.
 * @param {Analysis} analysis of a solved position
 */
export function toughestMove({ moves }) {
  const [[move]] = Object.entries(moves).sort(
    ([, a], [, b]) =>
      Number(b.outcome) - Number(a.outcome) || b.points - a.points || a.offers - b.offers,
  );
  return move;
}

/**
 * Nothing is left to play for.
 * @param {import("../../engine/index.js").State} state
 */
export const isDecided = ({ over, settled }) => over || settled;
