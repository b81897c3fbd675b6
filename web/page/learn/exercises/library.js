// The puzzles, and how one is found.

import collection from "./collection.js";

/**
 * @typedef {object} Puzzle
 * @property {string} record
 * @property {number} goal the least outcome that solves it
 * @property {string} [theme] the reason for its first move
 * @property {string} [grade] absent, with the theme and the number, if it is not in the collection
 * @property {number} [number] its place in the grade, from 1
 * @property {import("../../../engine/index.js").Hint} [best] the proof, if it had to be made
 */

const DAY_MS = 24 * 60 * 60 * 1000;

/** A prime, so that the days go through every puzzle before one comes again. */
const DAILY_STRIDE = 97;

export const GRADES = Object.keys(collection);

/** @type {Puzzle[]} */
export const PUZZLES = Object.entries(collection).flatMap(([grade, lines]) =>
  lines.map((line, index) => {
    const [goal, theme, ...record] = line.split(" ");
    return { record: record.join(" "), goal: Number(goal), theme, grade, number: index + 1 };
  }),
);

/**
 * The same for everyone whose calendar shows the same date.
 * @param {Date} date
 */
export function puzzleOfTheDay(date) {
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
  return PUZZLES[Math.abs(day * DAILY_STRIDE) % PUZZLES.length];
}
