/**
 * The shapes that the pen makes, as SVG paths in a cell 100 units wide. The canvas and the controls
 * both draw from these.
 */

/** @type {Record<string, { d: string, length: number }>} */
export const LETTERS = {
  S: { d: "M66 31C62 21 37 20 36 36C35 50 66 48 66 64C66 81 39 82 32 68", length: 135 },
  O: {
    d: "M52 25C36 24 26 36 26 52C26 66 35 77 49 77C64 77 74 65 74 50C74 36 65 26 51 25",
    length: 160,
  },
};

/** @type {(length: number, y: number) => string} */
const bowed = (length, y) => `M0 ${y}q${length / 2} ${-length / 70} ${length} 0`;

/** @type {(length: number, pitch: number, wiggle: (step: number) => string) => string} */
function repeated(length, pitch, wiggle) {
  const count = Math.round(length / pitch);
  return `M0 0${wiggle(length / count / 4).repeat(count)}`;
}

/**
 * Each ink's stroke, running right from the origin, so that scorers differ by more than hue.
 * @type {{ path: (length: number) => string, width: number, dash?: number[] }[]}
 */
const STROKES = [
  { path: (length) => bowed(length, 0), width: 6.5 },
  { path: (length) => bowed(length, -4) + bowed(length, 4), width: 3.4 },
  { path: (length) => bowed(length, 0), width: 6.5, dash: [15, 14] },
  { path: (length) => repeated(length, 34, (x) => `q${x} -10 ${2 * x} 0t${2 * x} 0`), width: 4.6 },
  { path: (length) => bowed(length, 0), width: 9, dash: [0.1, 14.5] },
  { path: (length) => repeated(length, 20, (x) => `l${x} -6 ${2 * x} 12 ${x} -6`), width: 3.4 },
];

/**
 * @param {number} ink 1 to 6
 * @param {number} length
 */
export function strokeOf(ink, length) {
  const { path, width, dash = [] } = /** @type {(typeof STROKES)[0]} */ (STROKES[ink - 1]);
  return { d: path(length), width, dash };
}

/**
 * A number from -1 to 1 that is always the same for a place, so a hand's wobble survives a redraw.
 * @type {(column: number, row: number, salt: number) => number}
 */
export const wobble = (column, row, salt) => Math.sin(column * 127.1 + row * 311.7 + salt * 74.7);
