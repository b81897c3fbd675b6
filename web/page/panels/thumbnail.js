import { allCells, letterAt, placeOf } from "../../common/cells.js";
import { inkClass } from "../game/seats.js";
import { fitSeats } from "../game/series.js";
import { svg } from "../ui/dom.js";

/** Each letter as a pen stroke, from the middle of a cell of side 1. */
const STROKES = new Map([
  ["S", "m.17-.19c-.12-.17-.42-.03-.31.12s.39.04.31.23-.29.12-.36.02"],
  ["O", "m0-.26a.22.26 0 100 .52.22.26 0 000-.52"],
]);

/** @param {string} cell such as "c3" */
function middleOf(cell) {
  const { column, row } = placeOf(cell);
  return `${column + 0.5} ${row + 0.5}`;
}

/**
 * A small picture of a position.
 * @param {import("../../board/index.js").State} state
 * @param {import("../game/seats.js").Seat[]} [seats]
 */
export function thumbnail(state, seats = []) {
  const { columns, rows, lines, players } = state;
  const ruling = [
    ...Array.from({ length: columns + 1 }, (_, x) => `M${x} 0v${rows}`),
    ...Array.from({ length: rows + 1 }, (_, y) => `M0 ${y}h${columns}`),
  ];
  const letters = allCells(state)
    .filter((cell) => letterAt(state, cell))
    .map((cell) => `M${middleOf(cell)}${STROKES.get(letterAt(state, cell))}`);
  const strokes = fitSeats(seats, players).map((seat, player) => {
    const own = lines.filter((line) => line.player === player);
    const d = own.map(({ cells }) => `M${cells.map(middleOf).join(" ")}`).join("");
    return svg("path", { class: `line ${inkClass(seat)}`, d });
  });
  return svg(
    "svg",
    { class: "thumbnail", viewBox: `0 0 ${columns} ${rows}`, "aria-hidden": "true" },
    svg("rect", { width: columns, height: rows }),
    svg("path", { class: "ruling", d: ruling.join("") }),
    svg("path", { class: "letters", d: letters.join("") }),
    ...strokes,
  );
}
