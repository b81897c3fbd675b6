// The shapes of the data that the engine hands out. Players count from 0.

/**
 * @typedef {object} Line
 * @property {number} player Who scored it.
 * @property {readonly string[]} cells Its three cells in reading order, such as "a1".
 */

/**
 * @typedef {object} MoveResult
 * @property {string} move Such as "Sc1".
 * @property {number} number Its place in the game, counting from 1.
 * @property {number} player Who made it.
 * @property {readonly Readonly<Line>[]} lines The lines that it completed.
 */

/**
 * @typedef {object} State A frozen snapshot of a game.
 * @property {number} columns
 * @property {number} rows
 * @property {"general" | "simple"} mode
 * @property {"once" | "per-line"} bonus
 * @property {number} players
 * @property {"SOS" | "OSO"} word
 * @property {boolean} diagonals
 * @property {readonly string[]} board A string for each row, with "." for an empty cell.
 * @property {readonly string[]} moves
 * @property {readonly number[]} scores
 * @property {readonly Readonly<Line>[]} lines In the order made.
 * @property {number | null} mover Null after the end.
 * @property {number} turns In the mover's hand, or 0 after the end.
 * @property {boolean} extraTurn Whether the last move was the mover's too.
 * @property {boolean} settled No line can be completed any more.
 * @property {boolean} over
 * @property {readonly number[]} winners Empty until the end, then all with the top score.
 * @property {boolean} draw Whether there are several winners.
 */

/** @typedef {string | ArrayBuffer | ArrayBufferView} Source A record or link, or a file's bytes. */

/**
 * @typedef {object} BestMoveOptions
 * @property {number} [level] From 1 to 5; the default is 5.
 * @property {number} [seed] A whole number, taken modulo 2^32; the default is drawn at random.
 * @property {number} [ms] The most time to take; by default 1000 at level 5, and no limit below.
 * @property {AbortSignal} [signal] Stops the search, which then rejects with the signal's reason.
 */

/**
 * @typedef {object} SolveOptions
 * @property {boolean} [all] Whether to find the value of every legal move too.
 * @property {number} [ms] The most time to take; the default is no limit.
 * @property {AbortSignal} [signal] Stops the search, which then rejects with the signal's reason.
 */

/**
 * @typedef {object} Solution
 * @property {number} value The mover's points from here on less the opponent's, under best play.
 *   In the simple game it is 1, 0 or -1.
 * @property {string} move A move that keeps the value.
 * @property {Record<string, number>} [values] With `all`, the value of every legal move.
 */

export {};
