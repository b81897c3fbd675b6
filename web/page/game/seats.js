import { t } from "../ui/i18n.js";

/** @typedef {import("./series.js").Seat} Seat */

/**
 * @param {Seat} seat
 * @param {Seat[]} seats
 */
function isOnlyOfItsKind(seat, seats) {
  return seats.filter((other) => !other.level === !seat.level).length === 1;
}

/**
 * What an unnamed seat is called. The number goes with the colour, so it survives a rematch.
 * @param {Seat} seat
 * @param {Seat[]} seats
 */
export function defaultName(seat, seats) {
  if (isOnlyOfItsKind(seat, seats)) return t(seat.level ? "board.computer" : "board.you");
  return t(seat.level ? "board.computerNumbered" : "board.player", { number: seat.colour + 1 });
}

/** @param {Seat[]} seats */
export function namesOf(seats) {
  return seats.map((seat) => seat.name || defaultName(seat, seats));
}

/**
 * The board names a lone person itself, so that it can say "Your turn" and not "You to play".
 * @param {Seat[]} seats
 */
export function namesForBoard(seats) {
  return seats.map(
    (seat) => seat.name || (isOnlyOfItsKind(seat, seats) ? "" : defaultName(seat, seats)),
  );
}

/**
 * The class that gives an element a player's colour.
 * @param {Seat | undefined} seat
 */
export function inkClass(seat) {
  return `ink-${(seat?.colour ?? 0) + 1}`;
}
