// The result of a game between one person and one opponent, under the game's `origin`. It is a fact:
// the first one stands, whatever becomes of the game.

import { isTime, lowest } from "../entry.js";

export const OUTCOMES = /** @type {const} */ (["won", "drawn", "lost"]);

/**
 * @typedef {object} Result Those of format 1 have only the first four, and perhaps `start`.
 * @property {number} strength the opponent's
 * @property {typeof OUTCOMES[number]} outcome for the person
 * @property {boolean} helped by a hint or a take-back
 * @property {number} ended milliseconds since 1970
 * @property {boolean} [helpedLate] the first help came when the person was far behind
 * @property {string} [name] the person's, or "" for none
 * @property {number} [player] the person's place in the order of turns, from 0
 * @property {string} [start] the rules and the start position, as a record
 * @property {readonly number[]} [scores] in the order of turns
 * @property {number} [chain] the most points that the person took in one turn
 * @property {number} [timer] the seconds for a move, or 0
 * @property {boolean} [isLeft] it only stands for an unfinished game, and is never stored
 */

/** @type {import("../entry.js").Kind<Result>} */
export const RESULT = {
  name: "result",
  isValid: ({ strength, outcome, helped, ended }) =>
    Number.isInteger(strength) &&
    strength >= 1 &&
    strength <= 12 &&
    OUTCOMES.includes(outcome) &&
    typeof helped === "boolean" &&
    isTime(ended),
  merge: lowest(({ ended }) => ended),
  reportedAs: "results",
};
