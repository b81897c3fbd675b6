// Who sits where. A seat is the board's own, with the player's wins in a series.

import * as common from "../../common/seats.js";
import { opponentName } from "../opponents/cast.js";
import { t } from "../ui/i18n.js";

/** @typedef {common.Seat & { wins: number }} Seat */

export const MIN_SEATS = 2;
export const MAX_SEATS = common.INKS.length;

/** @type {common.SayName} */
const sayName = (key, values) => t(`board.${key}`, values);

/**
 * A computer that has been given no name goes by its opponent's.
 * @param {Seat} seat
 */
const named = (seat) =>
  seat.strength && !seat.name ? { ...seat, name: opponentName(seat.strength) } : seat;

/** @param {readonly Seat[]} seats */
export const namesOf = (seats) => common.namesOf(seats.map(named), sayName);

/** @type {(seats: readonly Seat[], player: number) => string} */
export function whoResigned(seats, player) {
  const isYou = seats.every(({ kind }, at) => (kind === "human") === (at === player));
  return t(isYou ? "board.resignedYou" : "board.resigned", { name: namesOf(seats)[player] });
}

/**
 * @param {import("../../board/index.js").SosBoard} board
 * @param {readonly Seat[]} seats
 */
export const showSeats = (board, seats) => common.seatPlayers(board, seats.map(named), sayName);

/**
 * The class that gives an element a player's colour.
 * @param {Seat} seat
 */
export const inkClass = (seat) => `ink-${seat.ink}`;
