// The puzzles of the collection.

import collection from "./collection.js";

/**
 * @typedef {object} Puzzle One that is not in the collection has only a record.
 * @property {string} record
 * @property {number} [goal] the least outcome that solves it
 * @property {string} [grade]
 * @property {number} [number] its place in the grade, from 1
 */

export const GRADES = Object.keys(collection);

/** @type {Required<Puzzle>[]} */
export const PUZZLES = Object.entries(collection).flatMap(([grade, puzzles]) =>
  puzzles.map((line, index) => {
    const [goal, ...record] = line.split(" ");
    return { record: record.join(" "), goal: Number(goal), grade, number: index + 1 };
  }),
);
