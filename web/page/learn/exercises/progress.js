// What has been solved.

import { store } from "../../store/index.js";
import { LESSON, PUZZLE } from "../../store/kinds/progress.js";

/** By record, so that progress outlasts any change in the puzzles' order. */
export const solvedPuzzles = {
  has: (/** @type {string} */ record) => store.peek(PUZZLE, record) !== undefined,
  add: (/** @type {string} */ record) =>
    store.put(PUZZLE, record, { solved: Date.now(), ownDays: true }),
};

export const finishedLessons = {
  has: (/** @type {string} */ id) => store.peek(LESSON, id) !== undefined,
  add: (/** @type {string} */ id) => store.put(LESSON, id, { solved: Date.now() }),
};
