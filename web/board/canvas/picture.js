/** Turns a scene into what the canvas shows, and finds where two such pictures differ. */

import { cellOf, placeOf } from "../../common/cells.js";
import { blockOf } from "./blocks.js";

/** @typedef {import("./blocks.js").Block} Block */
/** @typedef {import("./drawing.js").Cell} Cell */
/** @typedef {import("./drawing.js").Picture} Picture */

/** Only so many of a turn's last moves stand out, since a whole long chain would be a tangle. */
const FRESH_MOVES = 4;

/** @type {(line: { cells: readonly string[] }) => string} */
export const strokeKey = ({ cells }) => cells.join();

/** @type {(picture: Picture, cell: string) => Cell | undefined} */
export function cellIn({ columns, cells }, cell) {
  const { column, row } = placeOf(cell);
  return column >= 0 && column < columns ? cells[row * columns + column] : undefined;
}

/**
 * @param {import("../model/scene.js").Scene} scene
 * @param {string} [pointed] The cell under the pointer.
 * @returns {Picture}
 */
export function composePicture({ state, players, mover, recent, marks, ...scene }, pointed) {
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
  const fresh = new Set();
  for (const turn of recent) {
    for (const [at, { move, player, number, lines }] of turn.entries()) {
      const old = at < turn.length - FRESH_MOVES;
      if (!old) for (const line of lines) fresh.add(strokeKey(line));
      Object.assign(cellIn(picture, cellOf(move)) ?? {}, {
        tint: `ink-${players[player].ink}`,
        frame: number === state.moves.length ? "solid" : old ? undefined : "dashed",
        order: turn.length > 1 ? at + 1 : undefined,
      });
    }
  }
  for (const line of state.lines) {
    const [from, to] = [placeOf(line.cells[0]), placeOf(line.cells[2])];
    const { ink } = players[line.player];
    for (const cell of line.cells) Object.assign(cellIn(picture, cell) ?? {}, { struck: true });
    const stroke = { from, to, block: blockOf(from, to), ink, old: !fresh.has(strokeKey(line)) };
    picture.strokes.set(strokeKey(line), stroke);
  }
  return picture;
}

/** @type {(a: Cell, b: Cell) => boolean} */
const sameCell = (a, b) =>
  a.letter === b.letter &&
  a.ghost === b.ghost &&
  a.tint === b.tint &&
  a.frame === b.frame &&
  a.order === b.order;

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
  for (const [key, { block, ink, old, progress }] of after.strokes) {
    const was = before.strokes.get(key);
    if (progress !== 0 && (was?.ink !== ink || was.old !== old)) blocks.push(block);
  }
  for (const [key, { block }] of before.strokes) {
    if (!after.strokes.has(key)) blocks.push(block);
  }
  return blocks;
}
