// Finds the lesson that matches how a game was lost.

import { cellOf } from "../../../common/cells.js";
import { createGame } from "../../../engine/index.js";
import { askEngine } from "../../game/records.js";

/** @import { Analysis, MoveResult, State } from "../../../engine/index.js" */

/** More would slow a large board down, and not change the verdict. */
const MOST_TURNS_JUDGED = 20;

/**
 * The player's moves after which others scored, the costliest first.
 * @param {readonly MoveResult[]} history
 * @param {number} player
 */
function costlyMoves(history, player) {
  /** @type {(MoveResult & { cost: number })[]} */
  const own = [];
  for (const result of history) {
    if (result.player === player) own.push({ ...result, cost: 0 });
    else if (own.length > 0) own[own.length - 1].cost += result.lines.length;
  }
  return own.filter(({ cost }) => cost > 0).sort((a, b) => b.cost - a.cost);
}

/**
 * Whether the board looks the same upside down, as it does against a player who mirrors.
 * @param {State} state
 */
function isMirrored({ board }) {
  const cells = board.join("");
  return cells === [...cells].reverse().join("");
}

/**
 * @param {string} move that let others score
 * @param {State} state before it
 * @param {Analysis} analysis of that state
 */
function lessonAbout(move, state, { moves, traps }) {
  const effects = Object.values(moves);
  if (effects.some(({ points }) => points)) return state.extraTurn ? "chain" : "line";
  if (effects.some(({ offers }) => !offers)) return traps.includes(cellOf(move)) ? "trap" : "line";
  // No quiet move was left, so the fault came earlier.
  if (state.mode === "simple" && isMirrored(state)) return "mirror";
  return state.extraTurn ? "decline" : "count";
}

/**
 * The lesson on the kind of move that cost `player` the most points.
 * @param {string} record
 * @param {number} player
 */
export async function lessonFor(record, player) {
  const game = await createGame(record);
  const costly = costlyMoves(game.history, player).slice(0, MOST_TURNS_JUDGED);
  /** @type {Record<string, number>} */
  const costs = { line: 0 };
  for (const { move, number, cost } of costly) {
    const state = game.at(number - 1);
    const analysis = await askEngine(state.record, (earlier) => earlier.analyse({ ms: 0 }));
    const lesson = lessonAbout(move, state, analysis);
    costs[lesson] = (costs[lesson] ?? 0) + cost;
  }
  game.dispose();
  return Object.keys(costs).reduce((worst, id) => (costs[id] > costs[worst] ? id : worst));
}
