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
 * @property {readonly string[]} steps its moves, and perhaps one of `ENDINGS` after them
 * @property {number[]} movers the seat that took each step
 */

/** A step that ends a game early, with the seat that takes it: "resign1" or "finish0". */
export const ENDINGS = /^(resign|finish)(\d)$/;

/** @type {(seats: number) => Heading} */
export const firstHeading = (seats) => ({
  number: 0,
  wins: Array(seats).fill(0),
  draws: 0,
  after: "00".repeat(DIGEST_BYTES),
});

/** @type {(heading: Heading, player: number) => number} */
export const seatOf = ({ number, wins }, player) => (player + number) % wins.length;

/** @type {(heading: Heading, seat: number) => number} */
export const playerIn = ({ number, wins }, seat) =>
  (seat + wins.length - (number % wins.length)) % wins.length;

/**
 * Stands for the whole series up to a step, so that signing it signs all that came before.
 * @type {(game: Game, count: number) => string}
 */
export function positionOf({ heading: { number, wins, draws, after }, steps }, count) {
  return digest("position", [number, wins, draws, after, steps.slice(0, count)]);
}

/** @type {(finished: Game) => Heading} */
export function headingAfter(finished) {
  const { heading, state } = finished;
  const winner = state.draw ? -1 : seatOf(heading, state.winners[0]);
  return {
    number: heading.number + 1,
    wins: heading.wins.map((wins, seat) => wins + Number(seat === winner)),
    draws: heading.draws + Number(state.draw),
    after: positionOf(finished, finished.steps.length),
  };
}

/**
 * Throws the engine's error if it refuses a step.
 * @param {Engine} engine
 * @param {string} start a record with no moves
 * @param {Heading} heading
 * @param {readonly string[]} steps
 * @returns {Game}
 */
export function replay(engine, start, heading, steps) {
  const game = engine.createGame(start);
  const take = (/** @type {string} */ step) => {
    const [, ending, seat] = step.match(ENDINGS) ?? [];
    if (!ending) return seatOf(heading, game.play(step).player);
    if (ending === "resign") game.resign(playerIn(heading, Number(seat)));
    else game.finish();
    return Number(seat);
  };
  try {
    const movers = steps.map(take);
    return { heading, state: game.state, steps, movers };
  } finally {
    game.dispose();
  }
}
