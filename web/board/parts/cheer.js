/** The count of a chain's points, which pops up by the move that scored, and grows with the chain. */
import { cellOf, placeOf } from "../../common/cells.js";
import { h } from "../../common/dom.js";
import { pointsIn } from "../../common/rhythm.js";
import { setInk } from "./looks.js";

const POP = { scale: [0.4, 1.15, 1, 1], opacity: [0, 1, 1, 0], offset: [0, 0.15, 0.65, 1] };

/** @type {(field: Element, beat: import("../../common/rhythm.js").Beat, ink: number) => void} */
export function cheer(field, { result, turn, delay }, ink) {
  const { column, row } = placeOf(cellOf(result.move));
  const points = pointsIn(turn);
  const count = setInk(h("b", { class: "cheer", "aria-hidden": true }, `+${points}`), ink);
  count.style.cssText = `--_column:${column};--_row:${row};--_points:${points}`;
  field.querySelector(".cheer")?.remove();
  field.append(count);
  count.animate(POP, { duration: 800, delay }).onfinish = () => count.remove();
}
