import { duelOf } from "../game/results.js";
import { strokesOf } from "../opponents/cast.js";
import { moodOf } from "../opponents/mood.js";

const CUP =
  "M14 7h20v11c0 15-20 15-20 0zM14 11H6q0 11 9 12m19-12h8q0 11-9 12M24 30v7M15 43q0-6 9-6t9 6z";
const SCALES =
  "M24 6v35M15 42h18M10 12h28M10 12 3 28h14zM3 28q7 9 14 0M38 12l-7 16h14zM31 28q7 9 14 0";

/**
 * The drawing that heads a result, on a 48 x 48 square: the opponent, or else the winner's cup.
 * @param {import("../game/keeper.js").Game} game
 * @param {import("../../engine/index.js").State} state
 */
export function emblemOf(game, state) {
  const duel = duelOf(game);
  const player = duel ? 1 - duel.player : game.winners[0];
  const isShared = !duel && game.winners.length > 1;
  return {
    colour: isShared ? "var(--muted)" : `var(--ink-${game.seats[player].ink})`,
    strokes: duel
      ? strokesOf(duel.strength, moodOf(state, player))
      : [{ d: isShared ? SCALES : CUP, width: 2.3 }],
  };
}
