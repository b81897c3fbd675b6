/** Turns a scene into what the canvas shows, and finds where two such pictures differ. */

import { cellOf, placeOf } from "../../common/cells.js";
import { blockOf } from "./blocks.js";

/** @import { Place } from "../../common/cells.js" */
/** @import { Block } from "./blocks.js" */
/**
 * @typedef {object} Cell Its colours are names in the palette. Its numbers are a motion's progress.
 * @property {string} [letter]
 * @property {string} [colour] Of the letter, if not that of text.
 * @property {boolean} [ghost] The letter is only suggested.
 * @property {string} [tint] The colour behind a last move.
 * @property {number} [write]
 * @property {number} [pulse]
 * @property {number} [fill] Of the disc behind a letter that is on a winner's line.
 */
/**
 * @typedef {object} Stroke A line of three letters.
 * @property {Place} from
 * @property {Place} to
 * @property {Block} block
 * @property {number} ink 0 if it stands in the start position, and so is nobody's.
 * @property {number} origin Where the pen comes down: 0 at `from`, and 1 at `to`.
 * @property {number} strike How much of it is drawn.
 */
/** @typedef {{ columns: number, rows: number, cells: Cell[], strokes: Map<string, Stroke> }} Picture */

/** @type {(ink: number | undefined) => string} */
export const colourOf = (ink) => (ink ? `ink-${ink}` : "muted");

/**
 * @param {import("../model/scene.js").Scene} scene
 * @param {string} [pointed] The cell under the pointer.
 * @param {import("./motion.js").Progress} [progress]
 * @returns {Picture}
 */
export function composePicture(scene, pointed, progress = new Map()) {
  const { state, players, history } = scene;
  const { columns, rows } = state;
  // On a finished board the letters that made no line step back.
  const finished = state.over && !progress.has("end");
  const colour = finished && state.lines.length > 0 ? "faint" : undefined;
  /** @type {Cell[]} */
  const cells = [...state.board.join("")].map((letter) =>
    letter === "." ? {} : { letter, colour },
  );
  /** @type {Picture["strokes"]} */
  const strokes = new Map();

  /** @type {(name: string) => Cell} One that is off the board is drawn nowhere. */
  function cellAt(name) {
    const { column, row } = placeOf(name);
    return (column < columns && cells[row * columns + column]) || {};
  }

  /** @type {(name: string, letter: string, colour: string) => void} */
  function suggest(name, letter, colour) {
    const cell = cellAt(name);
    if (!cell.letter || cell.ghost) Object.assign(cell, { letter, colour, ghost: true });
  }

  /** @type {(line: readonly string[], ink: number, origin: number) => void} */
  function addStroke(line, ink, origin) {
    const [from, to] = [placeOf(line[0]), placeOf(line[2])];
    const strike = progress.get(`strike ${line}`) ?? 1;
    if (strike === 0) return;
    strokes.set(`${line}`, { from, to, block: blockOf(from, to), ink, origin, strike });
    for (const name of line) cellAt(name).colour = colourOf(ink);
  }

  for (const [name, { letter, tone }] of Object.entries(scene.marks)) {
    if (letter) suggest(name, letter, !tone || tone === "neutral" ? "muted" : tone);
  }
  if (pointed && scene.playable) suggest(pointed, scene.letter, colourOf(scene.mover?.ink));
  for (const line of state.standing) addStroke(line, 0, 0);
  for (const { move, player, lines } of history) {
    for (const { cells } of lines)
      addStroke(cells, players[player].ink, cells.indexOf(cellOf(move)) / 2);
  }
  for (const turn of finished ? [] : scene.recent) {
    const last = turn.findLast(({ move }) => progress.get(`write ${cellOf(move)}`) !== 0);
    if (last) cellAt(cellOf(last.move)).tint = colourOf(players[last.player].ink);
  }
  for (const { player, cells } of finished ? state.lines : []) {
    if (!state.winners.includes(player)) continue;
    const colour = colourOf(players[player].ink);
    for (const name of cells) Object.assign(cellAt(name), { colour, fill: 1 });
  }
  for (const [name, value] of progress) {
    const [verb, cell] = name.split(" ");
    const shows =
      verb === "write" || (verb === "pulse" && value > 0) || (verb === "fill" && finished);
    if (shows) cellAt(cell)[verb] = value;
  }
  return { columns, rows, cells, strokes };
}

/** @type {(a: Cell, b: Cell) => boolean} */
const sameCell = (a, b) =>
  a.letter === b.letter &&
  a.colour === b.colour &&
  a.ghost === b.ghost &&
  a.tint === b.tint &&
  a.write === b.write &&
  a.pulse === b.pulse &&
  a.fill === b.fill;

/**
 * The blocks to redraw, between two pictures of one size.
 * @type {(before: Picture, after: Picture) => Block[]}
 */
export function differences(before, after) {
  /** @type {Block[]} */
  const blocks = [];
  for (const [key, { block, ink, strike }] of after.strokes) {
    const was = before.strokes.get(key);
    if (was?.ink !== ink || was.strike !== strike) blocks.push(block);
  }
  for (const [key, { block }] of before.strokes) {
    if (!after.strokes.has(key)) blocks.push(block);
  }
  for (let at = 0; at < after.cells.length; at++) {
    if (sameCell(after.cells[at], before.cells[at])) continue;
    blocks.push(blockOf({ column: at % after.columns, row: Math.floor(at / after.columns) }));
  }
  return blocks;
}
