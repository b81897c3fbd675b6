import { allCells, letterAt, placeOf } from "../../common/cells.js";
import { LETTERS, lineShape, UNITS } from "../../common/pen.js";
import { fitSeats } from "../game/series.js";
import { svg } from "../ui/dom.js";

/** @typedef {{ cells: readonly string[], ink: number }} InkedLine Its ink is 0 if it is nobody's. */

/** @param {InkedLine} line */
function drawLine({ cells, ink }) {
  const from = placeOf(cells[0]);
  const { d, width, angle } = lineShape(from, placeOf(cells[2]), ink);
  const start = `${(from.column + 0.5) * UNITS} ${(from.row + 0.5) * UNITS}`;
  const transform = `translate(${start}) rotate(${(angle * 180) / Math.PI})`;
  return svg("path", { class: `ink-${ink}`, d, transform, "stroke-width": width });
}

/** @type {(letter: string, cell: string, ink?: number) => SVGElement} */
function drawLetter(letter, cell, ink) {
  const { column, row } = placeOf(cell);
  const transform = `translate(${column * UNITS} ${row * UNITS})`;
  return svg("path", { class: ink !== undefined && `ink-${ink}`, d: LETTERS[letter].d, transform });
}

/**
 * A small picture of a position, drawn as the board draws it. A cell has a side of 1.
 * @param {import("../../board/index.js").State} state
 * @param {import("../game/seats.js").Seat[]} [seats]
 */
export function thumbnail(state, seats = []) {
  const { columns, rows } = state;
  const ruling = [
    ...Array.from({ length: columns + 1 }, (_, x) => `M${x} 0v${rows}`),
    ...Array.from({ length: rows + 1 }, (_, y) => `M0 ${y}h${columns}`),
  ];
  const players = fitSeats(seats, state.players);
  const lines = [
    ...state.standing.map((cells) => ({ cells, ink: 0 })),
    ...state.lines.map(({ cells, player }) => ({ cells, ink: players[player].ink })),
  ];
  const inks = new Map(lines.flatMap(({ cells, ink }) => cells.map((cell) => [cell, ink])));
  const letters = allCells(state)
    .filter((cell) => letterAt(state, cell))
    .map((cell) => drawLetter(letterAt(state, cell), cell, inks.get(cell)));
  const transform = `scale(${1 / UNITS})`;
  return svg(
    "svg",
    { class: "thumbnail", viewBox: `0 0 ${columns} ${rows}`, "aria-hidden": "true" },
    svg("rect", { width: columns, height: rows }),
    svg("path", { class: "ruling", d: ruling.join("") }),
    svg("g", { class: "lines", transform }, ...lines.map(drawLine)),
    svg("g", { class: "letters", transform }, ...letters),
  );
}
