/** What flies over the board for a point or a win. The style sheet moves it, or leaves it out. */
import { cellOf, placeOf } from "../../common/cells.js";
import { h, setChildren } from "../../common/dom.js";
import { setInk } from "./looks.js";

const CONFETTI = 24;

/** @type {(kind: string, text: string, ink: number, style: string) => HTMLElement} */
function makeFlyer(kind, text, ink, style) {
  const flyer = h("i", { class: kind, "data-text": text });
  flyer.onanimationend = () => flyer.remove();
  flyer.style.cssText = style;
  setInk(flyer, ink);
  return flyer;
}

export class Cheers {
  element = h("div", { class: "cheers", "aria-hidden": true });

  /**
   * @param {import("../model/scene.js").Scene} scene
   * @param {import("../../engine/types.js").MoveResult} result The move that led to it.
   */
  show({ state, players }, { move, player, lines }) {
    const { column, row } = placeOf(cellOf(move));
    const place = `--_column:${column};--_row:${row}`;
    const points =
      lines.length > 0 && makeFlyer("gain", `+${lines.length}`, players[player].ink, place);
    const humanWon = !state.draw && players[state.winners[0]]?.kind === "human";
    const confetti = Array.from({ length: humanWon ? CONFETTI : 0 }, (_, at) =>
      makeFlyer("confetti", state.word[at % 3], (at % 6) + 1, `--_nth:${at}`),
    );
    setChildren(this.element, points, ...confetti);
  }
}
