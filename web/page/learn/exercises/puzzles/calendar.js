// Which puzzle each day has. They come round again after 157 weeks.

import { dayOf, hasSolvedBefore, resultOf } from "./daily.js";
import { readLine } from "./library.js";
import weekdays from "./weekdays.js";

/** @type {import("./library.js").Grade[]} From Monday to Sunday, as they were generated. */
const GRADES = ["easy", "easy", "medium", "medium", "hard", "hard", "hard"];
const SHELVES = Object.values(weekdays);
const WEEK = SHELVES.length;
/** Day 0 was a Thursday. */
const FIRST_MONDAY = -3;
/** An older puzzle is not worth naming by its date. */
const DAYS_REMEMBERED = 60;

/** @param {number} day */
const weekdayOf = (day) => (day - FIRST_MONDAY) % WEEK;

/**
 * The same for everybody.
 * @param {number} day
 */
export function puzzleOn(day) {
  const shelf = SHELVES[weekdayOf(day)];
  const week = Math.floor((day - FIRST_MONDAY) / WEEK);
  return { ...readLine(shelf[week % shelf.length]), grade: GRADES[weekdayOf(day)] };
}

/** This player's puzzle of the day. Until they have solved one, a harder day has that week's Monday's. */
export function puzzleOfTheDay(day = dayOf()) {
  const puzzle = puzzleOn(day);
  return puzzle.grade === "easy" || hasSolvedBefore(day) ? puzzle : puzzleOn(day - weekdayOf(day));
}

/**
 * The recent day whose puzzle this is, if any.
 * @param {string} record
 */
export function dayWith(record, today = dayOf()) {
  const days = Array.from({ length: DAYS_REMEMBERED }, (_, ago) => today - ago);
  const isOwn = (/** @type {number} */ day) =>
    resultOf(day) && puzzleOfTheDay(day).record === record;
  return days.find(isOwn) ?? days.find((day) => puzzleOn(day).record === record);
}

/**
 * Whether solving a day's puzzle now adds to the streak: today's, or yesterday's if it was begun then.
 * @param {number} day
 */
export const stillCounts = (day, today = dayOf()) =>
  day === today || (day === today - 1 && resultOf(day) !== undefined);
