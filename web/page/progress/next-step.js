// Whom to play next, and the one thing that the end of a game suggests.

import { outcomeOf } from "../game/results.js";
import { nearestOpponent } from "./rating.js";

/** @import { State } from "../../engine/index.js" */
/** @import { Duel } from "../game/results.js" */
/** @import { Standing } from "./standing.js" */

/** @typedef {{ kind: "opponent", strength: number } | { kind: "lesson" | "review" }} Step */

/** While every rated game has been won, the strength doubles, as far as this. Easy wins tell little. */
const HIGHEST_LEAP = 8;
/** The match is sought this far above the rating, so that one loss seldom sends a player back. */
const AMBITION = 50;

/**
 * A win leads up, and a loss may lead down, towards the opponent who matches the rating.
 * @param {Standing} standing
 * @returns {number} a strength
 */
export function nextOpponent({ results, rated, scale }) {
  const last = results.at(-1);
  if (!last) return 1;
  const { strength, outcome } = last;
  const latest = rated.at(-1);
  const match = latest && nearestOpponent(latest.rating + AMBITION, scale);
  const isRated = latest?.result === last;
  if (outcome === "won") {
    const isUnbeaten = isRated && rated.every(({ result }) => result.outcome === "won");
    const aim = isUnbeaten ? Math.min(2 * strength, HIGHEST_LEAP) : (isRated && match) || 1;
    return Math.min(Math.max(strength + 1, aim), scale.opponents.length);
  }
  if (outcome === "drawn") return strength;
  if (match && match < strength) return match;
  if (isRated) return strength;
  const before = results.filter((result) => result.strength === strength).at(-2);
  return before?.outcome === "lost" ? Math.max(strength - 1, 1) : strength;
}

/**
 * Whether one better move might have changed the result. The simple game has no margin, so there it
 * is one that went on until most cells were filled.
 * @param {State} state
 */
function isClose({ mode, scores: [first, second], board }) {
  if (mode === "general") return Math.abs(first - second) <= Math.max(2, (first + second) / 4);
  const cells = [...board.join("")];
  return cells.filter((cell) => cell === ".").length < cells.length / 2;
}

/**
 * @param {State} state a finished game
 * @param {Duel} duel
 * @param {number} next the strength to play next
 * @returns {Step | undefined} nothing where a rematch is the step
 */
export function nextStep(state, { player, strength }, next) {
  if (next !== strength) return { kind: "opponent", strength: next };
  if (outcomeOf(state, player) === "won" || state.lines.length === 0) return undefined;
  return { kind: isClose(state) ? "review" : "lesson" };
}
