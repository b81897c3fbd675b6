import { inkClass, namesOf } from "../game/seats.js";
import { h } from "../ui/dom.js";

/**
 * Each player's name and score, in their colour.
 * @param {import("../game/seats.js").Seat[]} seats
 * @param {readonly number[]} scores
 */
export function scoreline(seats, scores) {
  return namesOf(seats).map((name, player) =>
    h(
      "span",
      { class: inkClass(seats[player]) },
      name,
      ": ",
      h("b", {}, String(scores[player])),
      " ",
    ),
  );
}
