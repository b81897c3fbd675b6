/** When each new move is shown, so that the board's drawing and a host's sounds keep time. */

/** @import { MoveResult } from "../engine/types.js" */
/**
 * @typedef {object} Beat
 * @property {MoveResult} result
 * @property {MoveResult[]} turn Its player's moves in a row, up to this one.
 * @property {number} delay In milliseconds.
 */

const BEAT_MS = 320;
/** However many moves arrive together, they are played out in this time. */
const LONGEST_MS = 1300;
/** From the last move to the start of the ending. */
export const ENDING_DELAY_MS = 450;

/** @type {(moves: readonly MoveResult[]) => MoveResult[]} */
export const lastTurnOf = (moves) =>
  moves.slice(moves.findLastIndex(({ player }) => player !== moves.at(-1)?.player) + 1);

/** @type {(moves: readonly MoveResult[]) => number} */
export const pointsIn = (moves) => moves.flatMap(({ lines }) => lines).length;

/**
 * The beats of the last `count` moves of a game.
 * @type {(history: readonly MoveResult[], count: number) => Beat[]}
 */
export function beatsOf(history, count) {
  const first = history.length - count;
  return history.slice(first).map((result, at) => ({
    result,
    turn: lastTurnOf(history.slice(0, first + at + 1)),
    delay: at * Math.min(BEAT_MS, LONGEST_MS / count),
  }));
}
