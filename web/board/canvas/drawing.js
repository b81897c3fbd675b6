/** Draws a block of cells on the canvas: paper, ruling, tints, lines, then letters on top. */
import { overlap } from "./blocks.js";
import { LETTERS, strokeOf, wobble } from "./pen.js";

/** @typedef {import("../../common/cells.js").Place} Place */
/** @typedef {import("./blocks.js").Block} Block */
/**
 * @typedef {object} Cell
 * @property {string} [letter]
 * @property {string} [ghost] The colour of a letter that is only suggested.
 * @property {string} [tint] The colour of a recent turn.
 * @property {"solid" | "dashed"} [frame] Solid round the last move.
 * @property {number} [order] Its place in a turn of several moves.
 * @property {boolean} [struck] A line runs through it.
 * @property {number} [progress] How much of the letter is written, if not all.
 */
/**
 * @typedef {object} Stroke A scored line.
 * @property {Place} from
 * @property {Place} to
 * @property {Block} block
 * @property {number} ink
 * @property {boolean} old It recedes, so that the newest lines stand out.
 * @property {number} [progress] How much of it is drawn, if not all.
 */
/**
 * @typedef {object} Picture
 * @property {number} columns
 * @property {number} rows
 * @property {Cell[]} cells In reading order.
 * @property {Map<string, Stroke>} strokes
 */
/** @typedef {import("./palette.js").Look} Look */
/** @typedef {CanvasRenderingContext2D} Context */

const UNITS = 100;
/** How far a stroke runs past the middle of its end letters. */
const OVERSHOOT = 31;
const WASH = 68;

/** @type {Map<string, Path2D>} Bounded: two letters, and two lengths of the wash and of each ink. */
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
  const colour = (/** @type {string} */ name) => look.colours[name] ?? "";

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
  context.fillStyle = colour("paper");
  context.fillRect(left, top, across, down);

  context.fillStyle = colour("grid");
  for (let column = block.left; column <= block.right + 1; column++) {
    context.fillRect(Math.min(x(column), width - hair), top, hair, down);
  }
  for (let row = block.top; row <= block.bottom + 1; row++) {
    context.fillRect(left, Math.min(y(row), height - hair), across, hair);
  }

  context.lineCap = context.lineJoin = "round";
  eachCell(({ tint, frame }, place) => {
    if (!tint) return;
    moveTo(place);
    drawTint(context, colour(tint), frame);
  });
  for (const stroke of strokes.values()) {
    if (!overlap(stroke.block, block)) continue;
    moveTo(stroke.from);
    drawStroke(context, stroke, colour(`ink-${stroke.ink}`));
  }
  eachCell((cell, place) => {
    if (!cell.letter) return;
    moveTo(place);
    context.globalAlpha = cell.ghost ? 0.38 : 1;
    context.strokeStyle = context.fillStyle = colour(cell.ghost ?? "text");
    if (look.font) typeLetter(context, cell.letter, look.font);
    else writeLetter(context, cell, place, colour("paper"));
    if (!cell.order) return;
    moveTo(place);
    // On small cells the number takes more of the room, to stay legible.
    const size = Math.min(40, Math.max(22, (10 * ratio) / scale));
    drawOrder(context, cell.order, size, colour(cell.tint ?? ""), colour("paper"));
  });
  context.restore();
}

/** @type {(context: Context, colour: string, frame: Cell["frame"]) => void} */
function drawTint(context, colour, frame) {
  context.fillStyle = context.strokeStyle = colour;
  context.beginPath();
  context.roundRect(-43, -43, 86, 86, 13);
  context.globalAlpha = frame ? 0.13 : 0.07;
  context.fill();
  context.globalAlpha = 0.85;
  context.lineWidth = 3;
  context.setLineDash(frame === "solid" ? [] : [5, 8]);
  if (frame) context.stroke();
  context.setLineDash([]);
  context.globalAlpha = 1;
}

/**
 * A number on a tab in the cell's top left corner.
 * @type {(context: Context, order: number, size: number, ink: string, paper: string) => void}
 */
function drawOrder(context, order, size, ink, paper) {
  context.font = `700 ${size}px sans-serif`;
  context.textAlign = "center";
  const width = size * (0.35 + 0.6 * `${order}`.length);
  context.fillStyle = ink;
  context.beginPath();
  context.roundRect(-46, -46, width, size * 1.05, size * 0.35);
  context.fill();
  context.fillStyle = paper;
  context.fillText(`${order}`, width / 2 - 46, size * 0.88 - 46);
}

/** @type {(context: Context, stroke: Stroke, colour: string) => void} */
function drawStroke(context, { from, to, ink, old, progress = 1 }, colour) {
  const [dx, dy] = [to.column - from.column, to.row - from.row];
  const length = Math.hypot(dx, dy) * UNITS + 2 * OVERSHOOT;
  const { d, width, dash } = strokeOf(ink, length);
  context.save();
  context.rotate(Math.atan2(dy, dx) + wobble(from.column, from.row, dx + dy) * 0.012);
  context.translate(-OVERSHOOT, 0);
  if (progress < 1) {
    context.beginPath();
    context.rect(-WASH / 2, -UNITS / 2, (length + WASH) * progress, UNITS);
    context.clip();
  }
  context.strokeStyle = colour;
  if (!old) {
    // A pale wash under the pen line holds the three letters together in a crowd.
    context.globalAlpha = 0.11;
    context.lineWidth = WASH;
    context.stroke(pathOf(`M${OVERSHOOT - 6} 0H${length - OVERSHOOT + 6}`));
  }
  context.globalAlpha = old ? 0.45 : 1;
  context.lineWidth = old ? width * 0.7 : width;
  context.setLineDash(dash);
  context.stroke(pathOf(d));
  context.restore();
}

/** @type {(context: Context, cell: Cell, place: Place, paper: string) => void} */
function writeLetter(context, { letter = "", progress = 1, struck }, { column, row }, paper) {
  const { d, length } = /** @type {(typeof LETTERS)[string]} */ (LETTERS[letter]);
  context.rotate(0.04 + wobble(column, row, 1) * 0.06);
  context.translate(wobble(column, row, 2) * 1.2 - UNITS / 2, wobble(column, row, 3) - UNITS / 2);
  if (progress < 1) context.setLineDash([length * progress, length]);
  if (struck) {
    // A rim of paper lifts the letter off its lines, so that an S does not turn into a $.
    context.save();
    Object.assign(context, { strokeStyle: paper, lineWidth: 16, globalAlpha: 0.85 });
    context.stroke(pathOf(d));
    context.restore();
  }
  context.lineWidth = 7;
  context.stroke(pathOf(d));
  if (progress < 1) context.setLineDash([]);
}

/** @type {(context: Context, letter: string, font: string) => void} */
function typeLetter(context, letter, font) {
  context.font = `600 68px ${font}`;
  context.textAlign = "center";
  const { actualBoundingBoxAscent, actualBoundingBoxDescent } = context.measureText(letter);
  context.fillText(letter, 0, (actualBoundingBoxAscent - actualBoundingBoxDescent) / 2);
}
