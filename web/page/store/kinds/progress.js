// Lessons by their ids, puzzles by their records, and daily puzzles by their dates.

import { lowest } from "../entry.js";

/** @import { Kind } from "../entry.js" */

/**
 * @typedef {object} Solved
 * @property {number} solved when it was first done, in milliseconds since 1970
 * @property {boolean} [ownDays] The days had puzzles of their own by then, so it stands for no day.
 */
/** @typedef {{ mistakes: number, hints: number, solved?: number }} Daily */

/** @type {(name: string) => Kind<Solved>} */
const solvedOnce = (name) => ({
  name,
  isValid: ({ solved }) => Number.isFinite(solved),
  merge: lowest(({ solved }) => solved),
  isPreloaded: true,
  reportedAs: "progress",
});

export const LESSON = solvedOnce("lesson");
export const PUZZLE = solvedOnce("puzzle");

/** @type {(ours: Daily, theirs: Daily) => Daily} */
const firstSolved = lowest(({ solved }) => solved ?? Infinity);

/** @type {Kind<Daily>} */
export const DAILY = {
  name: "daily",
  isValid: ({ mistakes, hints, solved = 0 }) => [mistakes, hints, solved].every(Number.isInteger),
  merge(ours, theirs) {
    if (ours.solved || theirs.solved) return firstSolved(ours, theirs);
    const mistakes = Math.max(ours.mistakes, theirs.mistakes);
    return { mistakes, hints: Math.max(ours.hints, theirs.hints) };
  },
  isPreloaded: true,
  reportedAs: "progress",
  countNew: (before, after) => Number(Boolean(after.solved && !before?.solved)),
};
