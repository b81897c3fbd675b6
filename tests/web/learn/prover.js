// A second opinion on the solver: a plain search of every move, which shares no code with it.

const STEPS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** For each cell, the runs of three cells that pass through it. */
function runsByCell(columns, rows) {
  const runs = Array.from({ length: columns * rows }, () => []);
  for (const cell of runs.keys()) {
    const [x, y] = [cell % columns, Math.floor(cell / columns)];
    for (const [across, down] of STEPS) {
      if (x + 2 * across >= columns || y + 2 * down >= rows || y + 2 * down < 0) continue;
      const run = [0, 1, 2].map((place) => cell + place * (across + down * columns));
      for (const member of run) runs[member].push(run);
    }
  }
  return runs;
}

/** The moves, in reading order, after which the mover can force a final margin of `goal`. */
export function provedAnswers({ columns, rows, board, mode, bonus, scores, mover, turns }, goal) {
  const cells = [...board.join("")];
  const runs = runsByCell(columns, rows);
  const empty = [...cells.keys()].filter((cell) => cells[cell] === ".");
  const moves = empty.flatMap((cell, at) =>
    ["S", "O"].map((letter, digit) => ({ cell, letter, code: (digit + 1) * 3 ** at })),
  );
  const known = new Map();

  function pointsOf({ cell, letter }) {
    let points = 0;
    cells[cell] = letter;
    for (const [a, b, c] of runs[cell]) {
      if (cells[a] === "S" && cells[b] === "O" && cells[c] === "S") points++;
    }
    cells[cell] = ".";
    return points;
  }

  /** Whether the move nets the mover at least `need` more points than the opponent. */
  function moveGains(move, position, inHand, need) {
    const points = pointsOf(move);
    if (points && mode === "simple") return need <= 1;
    const left = inHand - 1 + (bonus === "per-line" ? points : Math.min(points, 1));
    cells[move.cell] = move.letter;
    const next = position + move.code;
    const gains = left ? canGain(next, left, need - points) : !canGain(next, 1, 1 - need);
    cells[move.cell] = ".";
    return gains;
  }

  function canGain(position, inHand, need) {
    const key = (position * 32 + inHand) * 256 + need + 128;
    if (!known.has(key)) {
      const legal = moves.filter(({ cell }) => cells[cell] === ".");
      const gains = (move) => moveGains(move, position, inHand, need);
      // Scoring moves go first only for speed.
      known.set(
        key,
        legal.length ? legal.filter(pointsOf).some(gains) || legal.some(gains) : need <= 0,
      );
    }
    return known.get(key);
  }

  const need = goal - (scores[mover] - scores[1 - mover]);
  return moves
    .filter((move) => moveGains(move, 0, turns, need))
    .map(({ cell, letter }) => {
      const column = String.fromCharCode("a".charCodeAt(0) + (cell % columns));
      return `${letter}${column}${Math.floor(cell / columns) + 1}`;
    });
}
