/** Rectangles of cells, which are what the canvas redraws. */

/** @typedef {import("../../common/cells.js").Place} Place */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Block In cells, inclusive. */

/** @type {(a: Place, b?: Place) => Block} */
export const blockOf = (a, b = a) => ({
  left: Math.min(a.column, b.column),
  right: Math.max(a.column, b.column),
  top: Math.min(a.row, b.row),
  bottom: Math.max(a.row, b.row),
});

/** @type {(size: { columns: number, rows: number }) => Block} */
export const wholeBlock = ({ columns, rows }) => ({
  left: 0,
  top: 0,
  right: columns - 1,
  bottom: rows - 1,
});

/** @type {(a: Block, b: Block) => boolean} */
export const overlap = (a, b) =>
  a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

/** @type {(outer: Block, inner: Block) => boolean} */
const holds = (outer, { left, top, right, bottom }) =>
  outer.left <= left && outer.top <= top && right <= outer.right && bottom <= outer.bottom;

/**
 * Leaves out each block that lies within an earlier one, as a line's cells do.
 * @type {(blocks: Block[]) => Block[]}
 */
export const outermost = (blocks) =>
  blocks.filter((block, at) => blocks.findIndex((other) => holds(other, block)) === at);
