// The one thing that the end of a game suggests.

import { outcomeOf } from "../game/results.js";
import { STRENGTHS } from "./cast.js";

/** @import { State } from "../../engine/index.js" */
/** @import { Duel } from "../game/results.js" */
/** @import { Result } from "../store/kinds/result.js" */

/** @typedef {{ kind: "stronger" | "easier" | "lesson" | "review" | "top", strength?: number }} Step */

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
 * @param {Result[]} earlier the results of the person's other games, newest first
 * @returns {Step | undefined} nothing where a rematch is the step
 */
export function nextStep(state, { player, strength }, earlier) {
  const outcome = outcomeOf(state, player);
  if (outcome === "won") {
    const above = STRENGTHS.filter((other) => other > strength);
    /** @param {number} other */
    const isUnbeaten = (other) =>
      !earlier.some((result) => result.strength === other && result.outcome === "won");
    const next = above.find(isUnbeaten) ?? above[0];
    return next ? { kind: "stronger", strength: next } : { kind: "top" };
  }
  if (outcome === "drawn") return state.lines.length > 0 ? { kind: "review" } : undefined;
  if (isClose(state)) return { kind: "review" };
  const last = earlier.find((result) => result.strength === strength);
  if (last?.outcome === "lost" && strength > 1) return { kind: "easier", strength: strength - 1 };
  return { kind: "lesson" };
}
