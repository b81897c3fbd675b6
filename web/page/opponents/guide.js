// Teaches the rule in the first game: a sentence at the moment that it applies, and then silence.

/** @import { Analysis, MoveResult } from "../../engine/index.js" */

/**
 * What to say to a beginner whose turn it is.
 * @param {readonly MoveResult[]} history
 * @param {number} player
 * @param {Analysis["moves"]} effects of the legal moves
 * @returns {{ key: string, move?: string } | undefined}
 */
export function guidance(history, player, effects) {
  const scoring = history.filter(({ lines }) => lines.length > 0);
  const own = scoring.find((move) => move.player === player);
  const theirs = scoring.find((move) => move.player !== player);
  const move = Object.keys(effects).find((legal) => effects[legal].points > 0);
  if (!own && move) return { key: "guide.point", move };
  if (own && own === history.at(-1)) return { key: "guide.again" };
  if (theirs && history.slice(theirs.number).every((later) => later.player !== player)) {
    return { key: "guide.theirs" };
  }
  return own ? undefined : { key: "guide.watch" };
}
