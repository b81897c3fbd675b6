// How a series of rematches stands.

/** @typedef {{ seats: import("./seats.js").Seat[], draws: number }} Series */
/** @typedef {{ over: boolean, draw: boolean, winners: readonly number[] }} Result */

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
