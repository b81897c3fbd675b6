/** Picks out what the next player has yet to take in. */
import { lastTurnOf } from "../../common/rhythm.js";

/** @import { MoveResult, State } from "../../engine/types.js" */

/**
 * The turns played since the last move of the person who plays next. While that person is the last
 * to have moved, it is their own turn so far. Each turn is one player's moves in a row.
 * @param {MoveResult[]} moves
 * @param {State} state After them.
 * @param {import("../../common/seats.js").Seat[]} seats
 * @returns {MoveResult[][]}
 */
export function recentTurns(moves, state, seats) {
  if (moves.length === 0) return [];
  const lastTurn = lastTurnOf(moves);
  const next = state.mover ?? lastTurn[0].player + 1;
  const inOrder = seats.map((_, later) => (next + later) % seats.length);
  const viewer = inOrder.find((player) => seats[player].kind === "human") ?? inOrder[0];
  const since = moves.slice(moves.findLastIndex(({ player }) => player === viewer) + 1);
  if (since.length === 0) return [lastTurn];
  const players = new Set(since.map(({ player }) => player));
  return [...players].map((each) => since.filter(({ player }) => player === each));
}
