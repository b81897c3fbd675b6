import { createGame } from "../../../web/engine/index.js";

const MOVES_BEFORE_THE_END_OF_QUIET = 6;

/**
 * The record of a seeded game a few moves before its first point, which is where level 5 uses all
 * its time. On an empty board it answers at once.
 */
export async function midgame(rules) {
  const game = await createGame(rules);
  while (game.state.lines.length === 0 && !game.state.over) {
    game.play(await game.bestMove({ level: 3, seed: 1 }));
  }
  for (let move = 0; move < MOVES_BEFORE_THE_END_OF_QUIET; move++) game.undo();
  return game.record;
}
