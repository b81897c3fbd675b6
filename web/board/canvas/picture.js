/** Turns a scene into what the canvas shows, and finds where two such pictures differ. */

import { cellOf, placeOf } from "../../common/cells.js";
import { blockOf } from "./blocks.js";

/** @typedef {import("./blocks.js").Block} Block */
/** @typedef {import("./drawing.js").Cell} Cell */
/** @typedef {import("./drawing.js").Picture} Picture */

/** @type {(line: { cells: readonly string[] }) => string} */
export const strokeKey = ({ cells }) => cells.join();

/** @type {(picture: Picture, cell: string) => Cell | undefined} */
export function cellIn({ columns, cells }, cell) {
  const { column, row } = placeOf(cell);
  return column >= 0 && column < columns ? cells[row * columns + column] : undefined;
}

/**
 * @param {import("../model/scene.js").Scene} scene
 * @param {string | undefined} pointed The cell under the pointer.
 * @returns {Picture}
 */
export function composePicture({ state, players, mover, lastTurn, marks, ...scene }, pointed) {
  /** @type {Picture} */
  const picture = {
    columns: state.columns,
    rows: state.rows,
    cells: [...state.board.join("")].map((letter) => (letter === "." ? {} : { letter })),
    strokes: new Map(),
  };

  /** @type {(name: string, letter: string, ghost: string) => void} */
  function suggest(name, letter, ghost) {
    const cell = cellIn(picture, name);
    if (cell && (!cell.letter || cell.ghost)) Object.assign(cell, { letter, ghost });
  }

  for (const [name, { letter, tone }] of Object.entries(marks)) {
    if (letter) suggest(name, letter, !tone || tone === "neutral" ? "muted" : tone);
  }
  if (pointed && scene.playable) suggest(pointed, scene.letter, `ink-${mover?.ink}`);
  for (const { move, player, number } of lastTurn) {
    const tint = `ink-${players[player]?.ink}`;
    Object.assign(cellIn(picture, cellOf(move)) ?? {}, {
      tint,
      last: number === state.moves.length,
    });
  }
  for (const line of state.lines) {
    const [from, to] = [placeOf(line.cells[0] ?? ""), placeOf(line.cells[2] ?? "")];
    const ink = players[line.player]?.ink ?? 1;
    for (const cell of line.cells) Object.assign(cellIn(picture, cell) ?? {}, { struck: true });
    picture.strokes.set(strokeKey(line), { from, to, block: blockOf(from, to), ink });
  }
  return picture;
}

/** @type {(a: Cell, b: Cell) => boolean} */
const sameCell = (a, b) =>
  a.letter === b.letter && a.ghost === b.ghost && a.tint === b.tint && a.last === b.last;

/**
 * The blocks to redraw, between two pictures of one size.
 * @type {(before: Picture, after: Picture) => Block[]}
 */
export function differences(before, after) {
  /** @type {Block[]} */
  const blocks = [];
  for (let at = 0; at < after.cells.length; at++) {
    if (sameCell(after.cells[at], before.cells[at])) continue;
    blocks.push(blockOf({ column: at % after.columns, row: Math.floor(at / after.columns) }));
  }
  for (const [key, { block, ink, progress }] of after.strokes) {
    if (progress !== 0 && before.strokes.get(key)?.ink !== ink) blocks.push(block);
  }
  for (const [key, { block }] of before.strokes) {
    if (!after.strokes.has(key)) blocks.push(block);
  }
  return blocks;
}
