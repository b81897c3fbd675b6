// The daily puzzle: which it is, how each day went, and the streak.
//
// A day is a date on the player's own calendar, counted from 1970. Unlike a time, it is untouched
// by a change of clocks or of time zone.

import { store } from "../../../store/index.js";
import { DAILY } from "../../../store/kinds/progress.js";
import { solvedPuzzles } from "../progress.js";
import { PUZZLES } from "./library.js";

/** @typedef {import("../../../store/kinds/progress.js").Daily} Result */

const DAY_MS = 24 * 60 * 60 * 1000;

/** A prime, so that the days go through every puzzle before one comes again. */
const STRIDE = 97;

export const dayOf = (date = new Date()) =>
  Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;

/**
 * Its midnight in UTC.
 * @param {number} day
 */
export const dateOf = (day) => new Date(day * DAY_MS);

/** @param {number} day */
const idOf = (day) => dateOf(day).toISOString().slice(0, "YYYY-MM-DD".length);

/** @param {number} day */
export const puzzleOf = (day) => PUZZLES[Math.abs(day * STRIDE) % PUZZLES.length];

/**
 * Nothing if that day's puzzle was never opened.
 * @param {number} day
 */
export const resultOf = (day) => store.peek(DAILY, idOf(day));

/**
 * Days from before results were kept count too, since the puzzle has the time of its solving.
 * @param {number} day
 */
export function isSolvedOn(day) {
  const solved = solvedPuzzles.when(puzzleOf(day).record);
  return Boolean(resultOf(day)?.solved || (solved && dayOf(new Date(solved)) === day));
}

/**
 * The day that a puzzle counts for, if any: today, or yesterday if it was begun before midnight.
 * @param {string} record
 */
export function dayFor(record, today = dayOf()) {
  const days = resultOf(today - 1) ? [today, today - 1] : [today];
  return days.find((day) => puzzleOf(day).record === record);
}

/**
 * Adds to a day's result, until the puzzle is solved. It is read afresh, as another tab may have it.
 * @param {number} day
 * @param {Partial<Result>} [news]
 */
export function addToResult(day, { mistakes = 0, hints = 0, solved } = {}) {
  const before = resultOf(day) ?? { mistakes: 0, hints: 0 };
  if (before.solved) return;
  store.put(DAILY, idOf(day), {
    mistakes: before.mistakes + mistakes,
    hints: before.hints + hints,
    solved,
  });
}

/**
 * The days solved in a row. A day that is still to be solved does not end it.
 * @param {number} day
 */
export function streakOn(day) {
  const last = isSolvedOn(day) ? day : day - 1;
  let streak = 0;
  while (isSolvedOn(last - streak)) streak++;
  return streak;
}
