// The rules for two players, written again so that a proof does not rest on the engine's.

/**
 * @typedef {object} Board
 * @property {number} columns
 * @property {number} rows
 * @property {Set<string>} rules the record's words for them
 * @property {string} cells `S`, `O` or `-` for each, in reading order
 * @property {number} turns that the mover has in hand
 */

const MOVE = /^([SO])([a-z])(\d+)$/;
const KNOWN_WORD =
  /^(simple|general|once|per-line|word=OSO|diagonals=off|(start|mover|scores|turns)=.+)$/;

/**
 * Reads a record in the form that the engine writes.
 * @param {string} record
 * @returns {Board}
 */
export function readRecord(record) {
  const [size, ...words] = record.split(" ");
  const [columns, rows] = size.split("x").map(Number);
  const rules = words.filter((word) => !MOVE.test(word));
  const unknown = columns > 0 && rows > 0 ? rules.find((word) => !KNOWN_WORD.test(word)) : size;
  if (unknown !== undefined) throw new Error(`The checker does not know "${unknown}".`);
  /** @param {string} name */
  const setting = (name) => rules.find((word) => word.startsWith(`${name}=`))?.split("=")[1];
  let board = {
    columns,
    rows,
    rules: new Set(rules),
    cells: setting("start")?.replaceAll("/", "") ?? "-".repeat(columns * rows),
    turns: Number(setting("turns") ?? 1),
  };
  for (const move of words.filter((word) => MOVE.test(word))) {
    expectLegal(board, move, record);
    ({ board } = play(board, move));
  }
  return board;
}

/** @param {Board} board */
export const legalMoves = ({ cells, columns }) =>
  [...cells].flatMap((letter, index) => {
    const cell = String.fromCharCode(97 + (index % columns)) + (Math.floor(index / columns) + 1);
    return letter === "-" ? [`S${cell}`, `O${cell}`] : [];
  });

/** @param {Board} board */
function countLines({ columns, rows, rules, cells }) {
  const word = rules.has("word=OSO") ? "OSO" : "SOS";
  const steps = [
    [1, 0],
    [0, 1],
    ...(rules.has("diagonals=off")
      ? []
      : [
          [1, 1],
          [1, -1],
        ]),
  ];
  /** @type {(x: number, y: number) => string} */
  const at = (x, y) => (x >= 0 && x < columns && y >= 0 && y < rows ? cells[y * columns + x] : "");
  let lines = 0;
  for (let y = 0; y < rows; y++)
    for (let x = 0; x < columns; x++)
      for (const [dx, dy] of steps)
        if (at(x - dx, y - dy) + at(x, y) + at(x + dx, y + dy) === word) lines++;
  return lines;
}

/** @param {Board} board */
export const isOver = (board) =>
  !board.cells.includes("-") || (board.rules.has("simple") && countLines(board) > 0);

/**
 * @param {Board} board
 * @param {string} move
 * @param {string} record the game, for the message
 */
export function expectLegal(board, move, record) {
  if (isOver(board) || !legalMoves(board).includes(move))
    throw new Error(`"${move}" is not a legal move in "${record}".`);
}

/**
 * @param {Board} board
 * @param {string} move a legal one
 */
export function play(board, move) {
  const index = (Number(move.slice(2)) - 1) * board.columns + move.charCodeAt(1) - 97;
  const cells = board.cells.slice(0, index) + move[0] + board.cells.slice(index + 1);
  const lines = countLines({ ...board, cells }) - countLines(board);
  const points = board.rules.has("simple") ? Math.min(lines, 1) : lines;
  const turns = board.turns - 1 + (board.rules.has("per-line") ? points : Math.min(points, 1));
  return { board: { ...board, cells, turns: Math.max(turns, 1) }, points, movesAgain: turns > 0 };
}

/**
 * The same text for a board and for each of its reflections.
 * @param {Board} board
 */
export function shapeOf({ columns, rows, cells }) {
  const lines = Array.from({ length: rows }, (_, y) => [...cells.substr(y * columns, columns)]);
  const turned = lines[0].map((_, x) => lines.map((line) => line[x]));
  return (columns === rows ? [lines, turned] : [lines])
    .flatMap((grid) => [grid, [...grid].reverse()])
    .flatMap((grid) => [grid, grid.map((line) => [...line].reverse())])
    .map((grid) => grid.flat().join(""))
    .sort()[0];
}
