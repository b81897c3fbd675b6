// What the session knows of a game and of whoever keeps it: this device alone, or a room.

/** @import { State } from "../../engine/index.js" */
/** @import { Version } from "../store/kinds/game.js" */
/** @import { Seat } from "./seats.js" */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} origin shared with its copies, so that together they have one result
 * @property {string} record as the engine writes it
 * @property {"empty" | "playing" | "over"} stage
 * @property {readonly number[]} winners as the engine gave them, so that a search replays nothing
 * @property {Seat[]} seats in the order of turns
 * @property {number} draws earlier drawn games of the series
 * @property {boolean} takeBacks
 * @property {number} timer the seconds for a move, or 0 for no limit
 * @property {number} [timedOut] how many letters the timer has written
 * @property {boolean} [quick] whether its start was dealt, as the next new game's then is
 * @property {boolean} [helped] whether a hint was shown, or a move taken back
 * @property {boolean} [helpedLate] whether the first help came when the person was far behind
 * @property {boolean} [isCutShort] whether it was decided where it stood, though its record is not over
 * @property {"setUp" | "handedOver" | "timer" | "late"} [uncounted] why it gives no result
 * @property {Bookmark} [home] where it was played, if another keeper has filed it here
 * @property {number} updated milliseconds since 1970
 */

/** @typedef {Pick<Game, "seats" | "takeBacks" | "timer" | "quick">} Setup */

/**
 * Plain data that opens a game again.
 * @typedef {object} Bookmark
 * @property {string} keeper the name of its `Source`
 * @property {string} id
 * @property {Version} [version] of a local game
 * @property {number} [number] of a game in its room
 */

/**
 * Owns one game, and stores it. The session shows `game`, and reports what the player does.
 * @typedef {object} Keeper
 * @property {Readonly<Game>} game replaced, never changed
 * @property {Bookmark} bookmark
 * @property {readonly number[]} countedWinners those whom the tally counts for this game
 * @property {Setup | undefined} setup what a next game here starts with, if all play on this device
 * @property {boolean} canRematch
 * @property {boolean} canEndEarly whether this device may resign the game, or finish it at once
 * @property {(ms: number, isAwake: boolean) => { msLeft: number, isRunning: boolean, isOut: boolean }}
 *   [passTime] the clock of the present move, if other devices share it
 * @property {(onChange: () => void) => void} begin it has come to the board; it calls `onChange`
 *   when `game` changes by another's doing
 * @property {() => void} end it has left the board
 * @property {(state: State, wasRewound: boolean) => Bookmark | undefined} take the board's record
 *   has changed. A change that it does not take into `game` is undone. If the game goes on as a
 *   copy, it returns the original.
 * @property {(changes: Partial<Pick<Game, "seats" | "helped" | "timedOut">>) => void} update
 * @property {() => Promise<Keeper>} rematch the keeper of the next game, which may be this one
 */

/**
 * A row of Recent games.
 * @typedef {object} Listing
 * @property {Game} game
 * @property {Bookmark} bookmark
 * @property {import("../ui/i18n.js").Key} [status] such as "Your turn"
 * @property {import("../ui/i18n.js").Key} [title] in place of the score, for what is not one game
 */

/**
 * Where one sort of keeper comes from.
 * @typedef {object} Source
 * @property {(bookmark: Bookmark, filed?: Game) => Promise<Keeper | undefined>} open nothing if the
 *   game is gone; `filed` is the finished game whose `home` this is
 * @property {(shelf: "playing" | "over") => Listing[]} list the games that it has not filed with the rest
 * @property {(bookmark: Bookmark) => (() => void) | undefined} remove gives what brings it back
 */

export {};
