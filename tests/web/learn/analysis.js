// What the solver says of every move, for tests to play by and to check against.

import { createGame } from "sos-board/engine";

export async function analyse({ record }) {
  const game = await createGame(record);
  return game.analyse({ ms: Infinity }).finally(() => game.dispose());
}

/** The moves that reach at least the outcome `goal`. */
export const answersTo = ({ moves }, goal) =>
  Object.keys(moves).filter((move) => moves[move].outcome >= goal);
