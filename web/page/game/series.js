// Who sits where, and how a series of rematches stands.

/**
 * @typedef {object} Seat
 * @property {string} name "" for the default name
 * @property {number} level the computer's level, or 0 for a person
 * @property {number} colour from 0; it stays with the player when seats rotate
 * @property {number} wins in earlier games of the series
 */

/** @typedef {{ seats: Seat[], draws: number }} Series */
/** @typedef {{ over: boolean, draw: boolean, winners: readonly number[] }} Result */

export const MIN_SEATS = 2;
export const MAX_SEATS = 6;
export const LEVELS = [1, 2, 3, 4, 5];
export const COLOURS = [0, 1, 2, 3, 4, 5];

/** @param {any} seat */
export const isSeat = (seat) =>
  typeof seat.name === "string" &&
  [0, ...LEVELS].includes(seat.level) &&
  COLOURS.includes(seat.colour) &&
  Number.isInteger(seat.wins);

/**
 * Adds a person in the first colour that is free.
 * @param {Seat[]} seats
 * @returns {Seat[]}
 */
export function withAnotherSeat(seats) {
  const colour = COLOURS.find((free) => seats.every((seat) => seat.colour !== free)) ?? 0;
  return [...seats, { name: "", level: 0, colour, wins: 0 }];
}

/**
 * Exactly `count` seats: the first of those given, and people in any that are missing.
 * @param {Seat[]} seats
 * @param {number} count
 * @returns {Seat[]}
 */
export function fitSeats(seats, count) {
  return seats.length >= count ? seats.slice(0, count) : fitSeats(withAnotherSeat(seats), count);
}

/** @param {Seat[]} seats */
export const allPeople = (seats) => seats.every((seat) => seat.level === 0);

/**
 * Whether an earlier game has been counted.
 * @param {Series} series
 */
export const hasTally = ({ seats, draws }) => draws > 0 || seats.some((seat) => seat.wins > 0);

/**
 * The series with the present game counted, if it is over.
 * @param {Series} series
 * @param {Result} result
 * @returns {Series}
 */
export function tally({ seats, draws }, { over, draw, winners }) {
  const winner = over && !draw ? winners[0] : -1;
  return {
    seats: seats.map((seat, player) => ({ ...seat, wins: seat.wins + Number(player === winner) })),
    draws: draws + Number(over && draw),
  };
}

/**
 * The series as the next game starts: whoever moved second now moves first.
 * @param {Series} series
 * @param {Result} result
 * @returns {Series}
 */
export function nextInSeries(series, result) {
  const { seats, draws } = tally(series, result);
  return { seats: [...seats.slice(1), ...seats.slice(0, 1)], draws };
}

/**
 * The seats as the board's `seats` attribute takes them.
 * @param {Seat[]} seats
 */
export function seatsAttribute(seats) {
  return seats.map(({ level }) => (level ? `computer:${level}` : "human")).join(" ");
}
