// The games of a room, as the engine replays them. A seat belongs to one person for the whole
// series, while the engine's players are places in the order of turns, which a rematch rotates.

import { DIGEST_BYTES, digest } from "./keys.js";

/** @import { Engine } from "../../../engine/engine.js" */
/** @import { State } from "../../../engine/index.js" */

/**
 * @typedef {object} Heading All that a game inherits from the games before it.
 * @property {number} number its place in the series, from 0
 * @property {number[]} wins by seat
 * @property {number} draws
 * @property {string} after the digest of the last position of the game before
 */

/**
 * @typedef {object} Game
 * @property {Heading} heading
 * @property {State} state its last position
 * @property {number[]} movers the seat that made each move
 */

/** @type {(seats: number) => Heading} */
export const firstHeading = (seats) => ({
  number: 0,
  wins: Array(seats).fill(0),
  draws: 0,
  after: "00".repeat(DIGEST_BYTES),
});

/** @type {(heading: Heading, player: number) => number} */
export const seatOf = ({ number, wins }, player) => (player + number) % wins.length;

/**
 * Stands for the whole series up to a move, so that signing it signs all that came before.
 * @type {(game: Game, count: number) => string}
 */
export function positionOf({ heading: { number, wins, draws, after }, state }, count) {
  return digest("position", [number, wins, draws, after, state.moves.slice(0, count)]);
}

/** @type {(finished: Game) => Heading} */
export function headingAfter(finished) {
  const { heading, state } = finished;
  const winner = state.draw ? -1 : seatOf(heading, state.winners[0]);
  return {
    number: heading.number + 1,
    wins: heading.wins.map((wins, seat) => wins + Number(seat === winner)),
    draws: heading.draws + Number(state.draw),
    after: positionOf(finished, state.moves.length),
  };
}

/**
 * Throws the engine's error if it refuses a move.
 * @param {Engine} engine
 * @param {string} start a record with no moves
 * @param {Heading} heading
 * @param {readonly string[]} moves
 * @returns {Game}
 */
export function replay(engine, start, heading, moves) {
  const game = engine.createGame(start);
  try {
    const movers = moves.map((move) => seatOf(heading, game.play(move).player));
    return { heading, state: game.state, movers };
  } finally {
    game.dispose();
  }
}
