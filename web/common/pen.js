/**
 * The shapes that the pen makes, as SVG paths in a cell `UNITS` wide. The canvas, the controls
 * and the page's thumbnails all draw from these.
 */

export const UNITS = 100;
/** A line joins its letters and stops this far from their middles, so that an S is never a $. */
const CLEARANCE = 34;

/** @type {Record<string, { d: string, length: number }>} */
export const LETTERS = {
  S: { d: "M66 31C62 21 37 20 36 36C35 50 66 48 66 64C66 81 39 82 32 68", length: 135 },
  O: {
    d: "M52 25C36 24 26 36 26 52C26 66 35 77 49 77C64 77 74 65 74 50C74 36 65 26 51 25",
    length: 160,
  },
};

/**
 * Repeats a figure along a length, about once in each `pitch`.
 * @type {(pitch: number, figure: (step: number) => string) => (length: number) => string}
 */
const repeated = (pitch, figure) => (length) => {
  const count = Math.round(length / pitch);
  return figure(length / count).repeat(count);
};

/**
 * Each ink's stroke, running right from where the pen is, so that players differ by more than hue.
 * The first is for a line that is nobody's.
 * @type {{ path: (length: number) => string, width: number }[]}
 */
export const STROKES = [
  { path: (length) => `h${length}`, width: 4 },
  { path: (length) => `h${length}`, width: 10 },
  { path: (length) => `h0.1${repeated(18, (x) => `m${x - 0.1} 0h0.1`)(length)}`, width: 11 },
  { path: (length) => repeated(25, (x) => `h${x - 12}m12 0`)(length + 12), width: 6.5 },
  { path: repeated(34, (x) => `q${x / 4} -12 ${x / 2} 0t${x / 2} 0`), width: 6.5 },
  { path: (length) => `m0 -5.5h${length}m0 11h${-length}`, width: 5 },
  { path: repeated(17, (x) => `l${x / 4} -7 ${x / 2} 14 ${x / 4} -7`), width: 4.5 },
];

/**
 * A line through three letters, as a path that runs right from the middle of the first and must be
 * turned by `angle`, in radians.
 * @param {import("./cells.js").Place} from
 * @param {import("./cells.js").Place} to
 * @param {number} ink
 */
export function lineShape(from, to, ink) {
  const [dx, dy] = [to.column - from.column, to.row - from.row];
  const length = Math.hypot(dx, dy) * UNITS;
  const { path, width } = STROKES[ink];
  const link = path(length / 2 - 2 * CLEARANCE);
  const d = `M${CLEARANCE} 0${link}M${length / 2 + CLEARANCE} 0${link}`;
  return { d, width, length, angle: Math.atan2(dy, dx) };
}

/**
 * A number from -1 to 1 that is always the same for a place, so a hand's wobble survives a redraw.
 * @type {(column: number, row: number, salt: number) => number}
 */
export const wobble = (column, row, salt) => Math.sin(column * 127.1 + row * 311.7 + salt * 74.7);
