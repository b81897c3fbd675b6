/** Draws a block of cells on the canvas: paper, the last move, ruling, lines and letters. */
import { LETTERS, lineShape, UNITS, wobble } from "../../common/pen.js";
import { overlap } from "./blocks.js";
import { colourOf } from "./picture.js";

/** @import { Place } from "../../common/cells.js" */
/** @import { Block } from "./blocks.js" */
/** @import { Look } from "./palette.js" */
/** @import { Cell, Picture, Stroke } from "./picture.js" */
/** @typedef {CanvasRenderingContext2D} Context */

const DISC_RADIUS = 36;

/** @type {(time: number) => number} */
const easeOut = (time) => 1 - (1 - time) ** 2;
/** @type {(time: number) => number} From 0 quickly to 1, and slowly back. */
const swellOf = (time) => Math.sin(Math.PI * easeOut(time));

/** @type {Map<string, Path2D>} Bounded: two letters, and two lengths of each stroke. */
const paths = new Map();

/** @param {string} d */
function pathOf(d) {
  const path = paths.get(d) ?? new Path2D(d);
  paths.set(d, path);
  return path;
}

/**
 * @param {Context} context
 * @param {Picture} picture
 * @param {Look} look
 * @param {Block} block
 * @param {number} ratio Device pixels to a CSS pixel.
 */
export function drawBlock(context, { columns, rows, cells, strokes }, look, block, ratio) {
  const { width, height } = context.canvas;
  // Edges fall on whole pixels, so that the ruling is crisp and blocks join without a seam.
  const x = (/** @type {number} */ column) => Math.round((column * width) / columns);
  const y = (/** @type {number} */ row) => Math.round((row * height) / rows);
  const [left, top] = [x(block.left), y(block.top)];
  const [across, down] = [x(block.right + 1) - left, y(block.bottom + 1) - top];
  const hair = Math.max(1, Math.floor(ratio));
  const scale = width / columns / UNITS;
  const { colours } = look;

  /** @type {(place: Place) => void} */
  const moveTo = ({ column, row }) =>
    context.setTransform(scale, 0, 0, scale, x(column + 0.5) + hair / 2, y(row + 0.5) + hair / 2);

  /** @param {(cell: Cell, place: Place) => void} visit */
  function eachCell(visit) {
    for (let row = block.top; row <= block.bottom; row++) {
      for (let column = block.left; column <= block.right; column++) {
        visit(cells[row * columns + column] ?? {}, { column, row });
      }
    }
  }

  context.save();
  context.beginPath();
  context.rect(left, top, across, down);
  context.clip();
  context.clearRect(left, top, across, down);
  context.fillStyle = colours.paper;
  context.fillRect(left, top, across, down);
  context.globalAlpha = 0.17;
  eachCell(({ tint }, { column, row }) => {
    if (!tint) return;
    context.fillStyle = colours[tint];
    context.fillRect(x(column), y(row), x(column + 1) - x(column), y(row + 1) - y(row));
  });
  context.globalAlpha = 1;

  context.fillStyle = colours.grid;
  for (let column = block.left; column <= block.right + 1; column++) {
    context.fillRect(Math.min(x(column), width - hair), top, hair, down);
  }
  for (let row = block.top; row <= block.bottom + 1; row++) {
    context.fillRect(left, Math.min(y(row), height - hair), across, hair);
  }

  context.lineCap = context.lineJoin = "round";
  for (const stroke of strokes.values()) {
    if (!overlap(stroke.block, block)) continue;
    moveTo(stroke.from);
    context.strokeStyle = colours[colourOf(stroke.ink)];
    drawStroke(context, stroke);
  }
  eachCell((cell, place) => {
    if (!cell.letter || cell.write === 0) return;
    moveTo(place);
    context.strokeStyle = context.fillStyle = colours[cell.colour ?? "text"];
    const swell = swellOf(cell.fill || cell.pulse || 0);
    context.scale(1 + 0.3 * swell, 1 + 0.3 * swell);
    // A chain's letters glow for a moment, and at the end a winner's stay filled.
    if (cell.fill || cell.pulse) drawDisc(context, cell.fill ? 1 : 0.3 * swell);
    if (cell.fill) context.strokeStyle = context.fillStyle = colours.paper;
    const size = cell.fill ? 0.76 : 0.92;
    context.scale(size, size);
    context.globalAlpha = cell.ghost ? 0.38 : 1;
    if (look.font) typeLetter(context, cell.letter, look.font);
    else writeLetter(context, cell, place);
  });
  context.restore();
}

/** @type {(context: Context, stroke: Stroke) => void} */
function drawStroke(context, { from, to, ink, origin, strike }) {
  const { d, width, length, angle } = lineShape(from, to, ink);
  context.save();
  context.rotate(angle);
  if (strike < 1) {
    const drawn = length * easeOut(strike);
    context.beginPath();
    context.rect(origin * (length - drawn), -UNITS / 2, drawn, UNITS);
    context.clip();
  }
  context.lineWidth = width;
  context.stroke(pathOf(d));
  context.restore();
}

/** @type {(context: Context, opacity: number) => void} */
function drawDisc(context, opacity) {
  context.globalAlpha = opacity;
  context.beginPath();
  context.arc(0, 0, DISC_RADIUS, 0, 2 * Math.PI);
  context.fill();
}

/** @type {(context: Context, cell: Cell, place: Place) => void} */
function writeLetter(context, { letter = "", write = 1, fill }, { column, row }) {
  const { d, length } = LETTERS[letter];
  context.rotate(0.04 + wobble(column, row, 1) * 0.06);
  context.translate(wobble(column, row, 2) * 1.2 - UNITS / 2, wobble(column, row, 3) - UNITS / 2);
  if (write < 1) context.setLineDash([length * easeOut(write), length]);
  context.lineWidth = fill ? 9.5 : 8;
  context.stroke(pathOf(d));
  if (write < 1) context.setLineDash([]);
}

/** @type {(context: Context, letter: string, font: string) => void} */
function typeLetter(context, letter, font) {
  context.font = `600 68px ${font}`;
  context.textAlign = "center";
  const { actualBoundingBoxAscent, actualBoundingBoxDescent } = context.measureText(letter);
  context.fillText(letter, 0, (actualBoundingBoxAscent - actualBoundingBoxDescent) / 2);
}
