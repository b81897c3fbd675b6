/** Cell names such as "c3", and their places on the board, counted from 0 at the top left. */

/** @typedef {import("../engine/types.js").State} State */
/** @typedef {{ column: number, row: number }} Place */

/** A column is named by one letter. */
export const LONGEST_SIDE = 26;

const CODE_OF_A = 97;

/** @type {(column: number) => string} */
export const columnName = (column) => String.fromCharCode(CODE_OF_A + column);

/** @type {(column: number, row: number) => string} */
export const cellName = (column, row) => columnName(column) + (row + 1);

/** @type {(cell: string) => Place} */
export const placeOf = (cell) => ({
  column: cell.charCodeAt(0) - CODE_OF_A,
  row: Number(cell.slice(1)) - 1,
});

/** @type {(move: string) => "S" | "O"} */
export const letterOf = (move) => (move.startsWith("S") ? "S" : "O");

/** @type {(move: string) => string} */
export const cellOf = (move) => move.slice(1);

/** @type {(move: string) => { letter: "S" | "O", cell: string }} */
export const partsOf = (move) => ({ letter: letterOf(move), cell: cellOf(move) });

/**
 * "S", "O", or "" for an empty cell.
 * @type {(state: State, cell: string) => string}
 */
export function letterAt(state, cell) {
  const { column, row } = placeOf(cell);
  return state.board[row]?.[column]?.replace(".", "") ?? "";
}

/**
 * Every cell, in reading order.
 * @type {(size: { columns: number, rows: number }) => string[]}
 */
export const allCells = ({ columns, rows }) =>
  Array.from({ length: columns * rows }, (_, at) =>
    cellName(at % columns, Math.floor(at / columns)),
  );

/**
 * The cells that a text names, alone ("c3") or in a move ("Sc3").
 * @type {(text: string) => string[]}
 */
export const cellsNamedIn = (text) =>
  Array.from(text.matchAll(/\b[SO]?([a-z][1-9]\d?)\b/g), ([, cell]) => cell);
