/**
 * Every piece of text that the element shows or speaks. A host replaces any of them through the
 * `strings` property; docs/web-developers/element.md lists the values that each one is given.
 */

/** @typedef {(values: Record<string, any>) => string} Phrase */
/** @typedef {string | Phrase} Wording A template with `{value}` gaps, or a function of the values. */
/** @typedef {keyof typeof import("./en.js").default | `error.${string}`} StringKey */
/** @typedef {{ readonly [Key in StringKey]?: Wording }} Strings */

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export default {
  you: "You",
  player: "Player {number}",
  computer: "Computer",
  computerNumbered: "Computer {number}",
  namesake: "{name} {number}",
  strength: "Strength {strength}",
  /** @type {Phrase} */
  score: ({ name, count }) => `${name}: ${counted(count, "point")}`,

  recap: "{name} scored {count}",
  recapYou: "You scored {count}",
  turn: "{name} to play",
  turnYou: "Your turn",
  again: "{name} plays again",
  againYou: "You play again",
  thinking: "{name} is thinking…",
  waiting: "Waiting for {name}…",
  turnsInHand: "{count} turns in hand",
  rewound: "Move {number} of {total}",
  wins: "{name} wins!",
  winsYou: "You win!",
  resigned: "{name} resigned",
  resignedYou: "You resigned",
  draw: "It’s a draw",
  tie: "{names} share the win",
  settled: "No more lines can be made",

  rulesSimple: "First {word} wins",
  rulesOnce: "Most {word} lines wins · score and go again",
  rulesPerLine: "Most {word} lines wins · an extra turn per line",
  rulesNoDiagonals: "{rules} · no diagonals",

  letters: "Letter to write",
  undo: "Undo",
  redo: "Redo",
  newGame: "New game",
  restart: "Start again",
  overview: "Whole board",
  fill: "Fill the rest",
  first: "First move",
  previous: "Previous move",
  next: "Next move",
  last: "Last move",

  board: "{word} board, {columns} columns by {rows} rows",
  help: "Arrow keys move. S or O writes that letter. Enter writes the chosen letter.",
  cellEmpty: "{cell}, empty",
  cellLetter: "{cell}, {letter}",
  /** @type {Phrase} */
  cellLines: ({ count, name }) => `in ${counted(count, "line")} by ${name}`,
  cellLast: "last move",
  moved: "{name} wrote {letter} at {cell}",
  /** @type {Phrase} */
  scored: ({ count, lines }) => `${counted(count, "line")}: ${lines}`,
  line: "{from}, {through}, {to}",
  taken: "{cell} is taken",
  position: "Now at move {number}",

  error: "{message}",
};
