// Puzzles in words, for lists and for paper.

import { createGame } from "../../../../engine/index.js";
import { describeRules, nameGoal } from "../../../../puzzle/commentary.js";
import { NoPuzzle, proveTask } from "../../../../puzzle/proof.js";
import { askEngine, readRecord } from "../../../game/records.js";
import { t } from "../../../ui/i18n.js";
import { explainMove } from "../../marks.js";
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
    const { goal } = await proveTask(game, puzzle.goal, signal);
    return {
      title: nameOf(puzzle),
      task: nameGoal(t, goal),
      rules: describeRules(t, state),
      state,
    };
  } catch (error) {
    if (error instanceof NoPuzzle) error.message = t(`puzzle.none.${error.reason}`);
    throw error;
  } finally {
    game.dispose();
  }
}

/**
 * Every first move that solves a puzzle, each with its reason.
 * @param {{ record: string, goal: number }} puzzle
 */
export async function answersAsText({ record, goal }) {
  const state = await readRecord(record);
  const { moves } = await askEngine(record, (game) => game.analyse({ ms: Infinity }));
  const answers = Object.keys(moves).filter((move) => Number(moves[move].outcome) >= goal);
  return Promise.all(answers.map(async (move) => explain(await explainMove(record, move), state)));
}
