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

/**
 * Replaces blocks that overlap by one that holds them, since a move's lines all cross its cell.
 * @param {Block[]} blocks
 */
export function joinBlocks(blocks) {
  /** @type {Block[]} */
  const joined = [];
  for (const block of blocks) {
    const other = joined.find((each) => overlap(each, block));
    if (other) {
      other.left = Math.min(other.left, block.left);
      other.right = Math.max(other.right, block.right);
      other.top = Math.min(other.top, block.top);
      other.bottom = Math.max(other.bottom, block.bottom);
    } else {
      joined.push({ ...block });
    }
  }
  return joined;
}
