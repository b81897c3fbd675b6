// Puzzles in words, for lists and for paper.

import { createGame } from "../../../../engine/index.js";
import { describeRules, nameGoal } from "../../../../puzzle/commentary.js";
import { NoPuzzle, proveTask } from "../../../../puzzle/proof.js";
import { t } from "../../../ui/i18n.js";
import { explain } from "../../wording.js";

/** @import { Puzzle } from "./library.js" */

/**
 * Such as "Easy 3", or "" for one that is not in the collection.
 * @param {Puzzle} puzzle
 */
export const nameOf = ({ grade, number }) =>
  grade ? `${t(`learn.grade.${grade}`)} ${number}` : "";

/**
 * Rejects with the cause, if the record is no puzzle.
 * @param {Puzzle} puzzle
 * @param {AbortSignal} [signal]
 */
export async function puzzleAsText(puzzle, signal) {
  const game = await createGame(puzzle.record);
  try {
    const { state } = game;
    const { goal, best } = await proveTask(game, puzzle.goal, signal);
    const words = { task: nameGoal(t, goal), rules: describeRules(t, state) };
    return {
      title: nameOf(puzzle),
      ...words,
      answer: explain(best, state),
      move: best.move,
      goal,
      state,
    };
  } catch (error) {
    if (error instanceof NoPuzzle) error.message = t(`puzzle.none.${error.reason}`);
    throw error;
  } finally {
    game.dispose();
  }
}
