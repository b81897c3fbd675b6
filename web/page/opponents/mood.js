import { CLEAR_LEAD } from "../game/results.js";

/**
 * How a position makes a player feel. It tells nothing that the score does not.
 * @param {import("../../engine/index.js").State} state
 * @param {number} player
 * @returns {import("./cast.js").Mood}
 */
export function moodOf({ over, draw, winners, mover, extraTurn, scores }, player) {
  if (over && !winners.includes(player)) return "sad";
  if (over) return draw ? "calm" : "glad";
  if (extraTurn) return mover === player ? "glad" : "worried";
  if (mover === player) return "thinking";
  const lead = scores[player] - Math.max(...scores.filter((_, other) => other !== player));
  if (Math.abs(lead) < CLEAR_LEAD) return "calm";
  return lead > 0 ? "glad" : "worried";
}
