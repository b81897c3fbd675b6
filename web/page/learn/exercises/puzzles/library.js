// The practice puzzles.

import collection from "./collection.js";

/** @typedef {keyof typeof collection} Grade */

/**
 * @typedef {object} Puzzle One that a link has brought may have only a record.
 * @property {string} record
 * @property {number} [goal] the least outcome that solves it
 * @property {Grade} [grade]
 * @property {number} [number] its place among the practice puzzles of its grade, from 1
 */

export const GRADES = /** @type {Grade[]} */ (Object.keys(collection));

/** @param {string} line as the generator writes it: a goal and a record */
export function readLine(line) {
  const [goal, ...record] = line.split(" ");
  return { record: record.join(" "), goal: Number(goal) };
}

/** @type {Required<Puzzle>[]} */
export const PUZZLES = GRADES.flatMap((grade) =>
  collection[grade].map((line, index) => ({ ...readLine(line), grade, number: index + 1 })),
);
