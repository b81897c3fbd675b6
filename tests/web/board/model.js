// A plain model of the element, for property tests. It shares no code with the engine or the board.

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

function countLines(letters, { columns, rows }) {
  let count = 0;
  for (let at = 0; at < columns * rows; at++) {
    const [x, y] = [at % columns, Math.floor(at / columns)];
    for (const [dx, dy] of DIRECTIONS) {
      const word = [0, 1, 2].map((step) => letters.get(`${x + step * dx},${y + step * dy}`));
      if (word.join("") === "SOS") count++;
    }
  }
  return count;
}

/** The position after `moves`, or undefined if one of them is illegal. */
function replay(rules, moves) {
  const { columns, rows, mode, bonus, players } = rules;
  const letters = new Map();
  const position = { scores: Array(players).fill(0), mover: 0, turns: 1, movers: [] };
  for (const move of moves) {
    const [x, y] = [move.charCodeAt(1) - 97, Number(move.slice(2)) - 1];
    if (position.mover === null || x >= columns || y >= rows || letters.has(`${x},${y}`))
      return undefined;
    const before = countLines(letters, rules);
    const made = countLines(letters.set(`${x},${y}`, move[0]), rules) - before;
    position.movers.push(position.mover);
    position.scores[position.mover] += made;
    position.turns += (bonus === "once" ? Math.min(made, 1) : made) - 1;
    if (letters.size === columns * rows || (mode === "simple" && made)) {
      Object.assign(position, { mover: null, turns: 0 });
    } else if (position.turns === 0) {
      Object.assign(position, { mover: (position.mover + 1) % players, turns: 1 });
    }
  }
  return position;
}

export class Model {
  seats = ["human", "human", "human"];

  constructor(rules) {
    this.load(rules);
  }

  /** `shown`, `rewound` and `undone` are the moves before the cursor, after it, and past the record. */
  load(rules) {
    Object.assign(this, { rules, shown: [], rewound: [], undone: [] });
  }

  get position() {
    return replay(this.rules, this.shown);
  }

  get seat() {
    return this.seats[this.position.mover];
  }

  get remote() {
    return this.seats.slice(0, this.rules.players).includes("remote");
  }

  /** The numbers of moves at which undo and redo may stop. */
  get stops() {
    const { movers } = replay(this.rules, [...this.shown, ...this.rewound, ...this.undone]);
    const chosen = movers.flatMap((mover, at) =>
      this.remote || this.seats[mover] === "human" ? at : [],
    );
    return [...chosen, movers.length];
  }

  play(move) {
    if (!replay(this.rules, [...this.shown, move])) return false;
    Object.assign(this, { shown: [...this.shown, move], rewound: [], undone: [] });
    return true;
  }

  click(move) {
    if (this.seat === "human" && !(this.remote && this.rewound.length > 0)) this.play(move);
  }

  seek(cursor) {
    const record = [...this.shown, ...this.rewound];
    this.shown = record.splice(0, Math.max(0, cursor));
    this.rewound = record;
  }

  undo() {
    const stop = this.stops.findLast((at) => at < this.shown.length);
    if (stop === undefined) return;
    this.undone = [...this.shown.splice(stop), ...this.rewound.splice(0), ...this.undone];
  }

  redo() {
    const stop = this.stops.find((at) => at > this.shown.length);
    while (this.shown.length < stop) this.shown.push(this.rewound.shift() ?? this.undone.shift());
  }

  /** What the element should say of itself. */
  get expected() {
    const { shown, rewound, rules, stops } = this;
    const { scores, mover, turns } = this.position;
    return {
      record: [rulesText(rules), ...shown, ...rewound].join(" "),
      moves: shown,
      named: [...shown].sort(),
      cursor: shown.length,
      scores,
      points: scores,
      mover,
      turns,
      canUndo: stops.some((at) => at < shown.length),
      canRedo: stops.some((at) => at > shown.length),
      thinking: Boolean(this.seat?.startsWith("strength")) && rewound.length === 0,
    };
  }
}

export const rulesText = ({ columns, rows, mode, bonus, players }) =>
  `${columns}x${rows} ${mode} ${bonus}${players > 2 ? ` players=${players}` : ""}`;
