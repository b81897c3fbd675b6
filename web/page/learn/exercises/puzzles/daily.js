// How each day's puzzle went, and the streaks that follow from that. calendar.js has the puzzles.
//
// A day is a date on the player's own calendar, counted from 1970. Unlike a time, it is untouched
// by a change of clocks or of time zone.

import { store } from "../../../store/index.js";
import { DAILY, PUZZLE } from "../../../store/kinds/progress.js";
import { language } from "../../../ui/i18n.js";
import { PUZZLES } from "./library.js";

const DAY_MS = 24 * 60 * 60 * 1000;

/** Format 1 took each day's puzzle from the practice list, this many places on from the last. */
const STRIDE = 97;

export const dayOf = (date = new Date()) =>
  Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;

/**
 * Its midnight in UTC.
 * @param {number} day
 */
export const dateOf = (day) => new Date(day * DAY_MS);

/** @type {(day: number, format: Intl.DateTimeFormatOptions) => string} */
export const nameDay = (day, format) =>
  dateOf(day).toLocaleDateString(language(), { ...format, timeZone: "UTC" });

/** @param {number} day */
const idOf = (day) => dateOf(day).toISOString().slice(0, "YYYY-MM-DD".length);

/** @param {string} id */
const dayNamed = (id) => Date.parse(id) / DAY_MS;

/**
 * Nothing if that day's puzzle was never opened.
 * @param {number} day
 */
export const resultOf = (day) => store.peek(DAILY, idOf(day));

/**
 * Adds to a day's result, until the puzzle is solved.
 * @param {number} day
 * @param {Partial<import("../../../store/kinds/progress.js").Daily>} [news]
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
 * Whether any puzzle was solved on an earlier day.
 * @param {number} day
 */
export const hasSolvedBefore = (day) =>
  [...store.peekAll(DAILY)].some(([id, { solved }]) => solved && dayNamed(id) < day) ||
  [...store.peekAll(PUZZLE).values()].some(({ solved }) => dayOf(new Date(solved)) < day);

/** In format 1 a day may have no result, but only the time at which its puzzle was solved. */
const daysWithoutResults = () =>
  [...store.peekAll(PUZZLE)].flatMap(([record, { solved, ownDays }]) => {
    const day = dayOf(new Date(solved));
    return !ownDays && PUZZLES[(day * STRIDE) % PUZZLES.length]?.record === record ? [day] : [];
  });

/** Every day whose puzzle was solved, the earliest first. */
export function daysSolved() {
  const days = [...store.peekAll(DAILY)].flatMap(([id, { solved }]) =>
    solved ? dayNamed(id) : [],
  );
  return new Set([...days, ...daysWithoutResults()].sort((a, b) => a - b));
}

export const isSolvedOn = (day = dayOf()) => daysSolved().has(day);

/** The days solved in a row. A day that is still to be solved does not end it. */
export function streakOn(day = dayOf()) {
  const days = daysSolved();
  const last = days.has(day) ? day : day - 1;
  let streak = 0;
  while (days.has(last - streak)) streak++;
  return streak;
}

export function bestStreak() {
  const days = daysSolved();
  let [best, streak] = [0, 0];
  for (const day of days) {
    streak = days.has(day - 1) ? streak + 1 : 1;
    best = Math.max(best, streak);
  }
  return best;
}
