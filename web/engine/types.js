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
 * @property {string} record The record of this position, such as "3x3 general once Sa1 Ob1".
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
 * @property {readonly (readonly string[])[]} standing The cells of each line in the start position.
 * @property {number | null} mover Null after the end.
 * @property {number} turns In the mover's hand, or 0 after the end.
 * @property {boolean} extraTurn Whether the last move was the mover's too.
 * @property {boolean} settled No line can be completed any more.
 * @property {boolean} over
 * @property {readonly number[]} winners Empty until the end, then all with the top score,
 *   or else the one who did not resign.
 * @property {boolean} draw Whether there are several winners.
 * @property {number | null} resigned The player who gave up, if one has.
 */

/**
 * A size, and any rules that are not the usual ones. A `State` will do.
 * @typedef {Pick<State, "columns" | "rows">
 *   & Partial<Pick<State, "mode" | "bonus" | "players" | "word" | "diagonals">>} Rules
 */

/**
 * The position from which a game's moves are played. A `State` will do.
 * @typedef {Partial<Pick<State, "board" | "mover" | "scores" | "turns">>} Start
 */

/**
 * @typedef {object} Link
 * @property {string} name What it opens, such as "game" or "puzzle".
 * @property {Uint8Array} payload What it carries beside the game; empty if it is damaged.
 */

/** @typedef {string | ArrayBuffer | ArrayBufferView} Source A record or link, or a file's bytes. */

/**
 * @typedef {object} BestMoveOptions
 * @property {number} [strength] From 1 to 12; the default is 12.
 * @property {number} [seed] A whole number, taken modulo 2^32; the default is drawn at random.
 * @property {number} [ms] The most time that strength 12 takes; the default is 1000.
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

/**
 * @typedef {object} AnalysisOptions
 * @property {number} [ms] The most time to take; the default is 1000.
 * @property {number} [steps] In place of `ms`, a limit on the work that is the same on every device.
 * @property {AbortSignal} [signal] Stops the work, which then rejects with the signal's reason.
 */

/**
 * @typedef {"scores" | "gives-up" | "declines" | "sets-up" | "sacrifices" | "forced" | "sets-trap"
 *   | "last-quiet" | "settled" | "mirrors" | "wins" | "draws" | "quiet"} Reason
 */

/**
 * @typedef {object} Hint
 * @property {string} move
 * @property {Reason} reason Always true of the position, whether or not the move is the best.
 * @property {readonly string[]} cells The cells that the reason speaks of.
 * @property {number} value The number that the reason speaks of, or 0.
 * @property {boolean} exact Whether it is proved that no move is better.
 * @property {number | null} outcome If so, the mover's final score less the opponent's.
 */

/**
 * @typedef {object} Effect What a move would do.
 * @property {number} points The lines that it completes.
 * @property {number} offers The lines that it leaves a letter short for the next player.
 * @property {number} setsUp The same, where the mover plays again.
 * @property {number | null} outcome The mover's final score less the opponent's, if proved.
 */

/**
 * @typedef {object} Analysis
 * @property {Readonly<Record<string, Effect>>} moves Every legal move.
 * @property {readonly string[]} traps The cells where neither letter scores and both offer.
 * @property {boolean} exact Whether every outcome is proved.
 * @property {{ least: number, most: number } | null} known Bounds on the mover's outcome that need
 *   no search, because the opening has been solved or the mirror applies.
 */

/** @typedef {{ move: string, player: number, points: number }} Step A move that the engine foresees. */

/**
 * @typedef {object} Sequel
 * @property {readonly Step[]} chain One way for the mover to take every point on offer.
 * @property {readonly Step[]} quietMoves One way to use them all up, if it is proved who gets the last.
 */

/** @typedef {Hint & Sequel} Explanation */

/**
 * @typedef {object} ReviewOptions
 * @property {number} [ms] The most time to take; the default is no limit.
 * @property {number} [steps] In place of `ms`, a limit on the work that is the same on every device.
 * @property {AbortSignal} [signal] Stops the work, which then rejects with the signal's reason.
 * @property {(review: Review) => void} [onProgress] Given the findings so far, ten times a second.
 */

/**
 * @typedef {object} Finding A position of the game, and the move that was made in it.
 * @property {number} outcome The first player's final score less the second's, under best play.
 * @property {boolean} exact Otherwise the other fields are estimates.
 * @property {string | null} best The move made, unless a better was found; null after the last.
 * @property {number} cost How much worse the move made left the outcome for its player, or 0.
 */

/**
 * @typedef {"opens-chain" | "misses-chain" | "wrong-point" | "takes-bait" | "wastes-turn"
 *   | "loses-race" | "quiet"} Fault
 */

/**
 * @typedef {object} Mistake Its cost is that of the position before it.
 * @property {number} number The move, counting from 1.
 * @property {Fault} fault What it did. Always true of it, whether or not its cost is proved.
 * @property {readonly string[]} cells The cells that the fault speaks of.
 * @property {number} value The points that the fault speaks of, or 0.
 * @property {Hint} better
 */

/**
 * A move that is proved best. `rival` is a natural move whose outcome is proved `gain` worse.
 * @typedef {Hint & { number: number, rival: string | null, gain: number }} Praise
 */

/**
 * @typedef {object} Performance
 * @property {number} turns The player's turns that are proved, and in which something was at stake.
 * @property {number} flawless Those of them that cost nothing.
 * @property {Praise | null} finest
 */

/**
 * @typedef {object} Review
 * @property {readonly Performance[]} players
 * @property {number} progress In percent, of the work and so of the time.
 * @property {readonly Mistake[]} mistakes Those found so far, in the order of the game.
 * @property {readonly (Finding | null)[]} positions After each number of moves; null if not judged.
 * @property {{ number: number, better: Hint } | null} turningPoint The move that threw the game away.
 */

export {};
