// What has been solved.

import { store } from "../../store/index.js";
import { LESSON, PUZZLE } from "../../store/kinds/progress.js";

/** @param {typeof LESSON} kind */
const progressIn = (kind) => ({
  has: (/** @type {string} */ id) => store.peek(kind, id) !== undefined,
  when: (/** @type {string} */ id) => store.peek(kind, id)?.solved,
  add: (/** @type {string} */ id) => store.put(kind, id, { solved: Date.now() }),
});

/** By record, so that progress outlasts any change in the puzzles' order. */
export const solvedPuzzles = progressIn(PUZZLE);
export const finishedLessons = progressIn(LESSON);
