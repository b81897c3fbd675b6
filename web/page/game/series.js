// Who is in a series of rematches, and how it stands.

import { INKS } from "../../common/seats.js";

/** @import { Seat } from "./seats.js" */

/** @typedef {{ seats: Seat[], draws: number }} Series */

/**
 * Exactly `count` seats: the first of those given, then people in the inks that are free.
 * @param {Seat[]} seats
 * @param {number} count
 * @returns {Seat[]}
 */
export function fitSeats(seats, count) {
  const free = INKS.filter((ink) => seats.every((seat) => seat.ink !== ink));
  /** @type {Seat[]} */
  const people = free.map((ink) => ({ kind: "human", name: "", ink, wins: 0 }));
  return [...seats, ...people].slice(0, count);
}

/**
 * The same players for a new game on this device: nobody has won yet, and nobody is elsewhere.
 * @type {(seats: readonly Seat[]) => Seat[]}
 */
export const seatAfresh = (seats) =>
  seats.map((seat) => ({ ...seat, kind: seat.kind === "remote" ? "human" : seat.kind, wins: 0 }));

/**
 * Whether an earlier game has been counted.
 * @param {Series} series
 */
export const hasTally = ({ seats, draws }) => draws > 0 || seats.some((seat) => seat.wins > 0);

/**
 * The series with the present game counted.
 * @param {Series} series
 * @param {readonly number[]} winners none until the end, and several in a draw
 * @returns {Series}
 */
export function tally({ seats, draws }, winners) {
  const winner = winners.length === 1 ? winners[0] : -1;
  return {
    seats: seats.map((seat, player) => ({ ...seat, wins: seat.wins + Number(player === winner) })),
    draws: draws + Number(winners.length > 1),
  };
}

/**
 * The series as the next game starts: whoever moved second now moves first.
 * @type {(series: Series, winners: readonly number[]) => Series}
 */
export function nextInSeries(series, winners) {
  const { seats, draws } = tally(series, winners);
  return { seats: [...seats.slice(1), ...seats.slice(0, 1)], draws };
}

/**
 * The series with other seats. Wins stay with whoever played them, so once a seat is handed over
 * the tally starts afresh.
 * @type {(series: Series, seats: Seat[]) => Series & { isHandedOver: boolean }}
 */
export function reseat(series, seats) {
  const isHandedOver = seats.some(({ strength }, at) => strength !== series.seats[at].strength);
  if (!isHandedOver) return { seats, draws: series.draws, isHandedOver };
  return { seats: seatAfresh(seats), draws: 0, isHandedOver };
}
