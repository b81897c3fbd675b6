// What has been solved. docs/engineers/storage.md describes the entries.

import { Collection } from "../../store/storage.js";

/** @param {"puzzle" | "lesson"} kind */
function progressIn(kind) {
  /** @type {Collection<{ solved: number }>} */
  const stored = new Collection(kind, ({ solved }) => Number.isFinite(solved));
  return {
    has: (/** @type {string} */ id) => stored.get(id) !== undefined,
    when: (/** @type {string} */ id) => stored.get(id)?.solved,
    add: (/** @type {string} */ id) => stored.set(id, stored.get(id) ?? { solved: Date.now() }),
  };
}

/** By record, so that progress outlasts any change in the puzzles' order. */
export const solvedPuzzles = progressIn("puzzle");
export const finishedLessons = progressIn("lesson");
