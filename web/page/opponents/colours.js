import { INKS } from "../../common/seats.js";
import { duelOf } from "../game/results.js";
import { colourOf } from "./cast.js";

/**
 * Gives an element, which may be a board, the inks of a game. Against one opponent the person is
 * blue, which no opponent is. Other games keep their seats' inks, which differ from one another.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {import("../game/seats.js").Seat[]} seats
 */
export function wearColours(element, seats) {
  const duel = duelOf({ seats });
  for (const ink of INKS) {
    const seat = duel && seats.find((each) => each.ink === ink);
    const colour = seat && (seat.strength ? colourOf(seat.strength) : "var(--accent)");
    for (const name of [`--ink-${ink}`, `--sos-ink-${ink}`])
      element.style.setProperty(name, colour ?? "");
  }
  return element;
}
