/** The count of a chain's points, which rises from the move that scored, and grows with the chain. */
import { cellOf, placeOf } from "../../common/cells.js";
import { h } from "../../common/dom.js";
import { pointsIn } from "../../common/rhythm.js";
import { setInk } from "./looks.js";

/** @type {(beat: import("../../common/rhythm.js").Beat, ink: number) => HTMLElement} */
export function makeCheer({ result, turn, delay }, ink) {
  const { column, row } = placeOf(cellOf(result.move));
  const points = pointsIn(turn);
  const cheer = h("i", { "data-text": `+${points}`, onanimationend: () => cheer.remove() });
  cheer.style.cssText = `--_column:${column};--_row:${row};--_points:${points};--_delay:${delay}ms`;
  return setInk(cheer, ink);
}
