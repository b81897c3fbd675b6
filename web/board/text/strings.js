/**
 * Every piece of text that the element shows or speaks. A host replaces any of them through the
 * `strings` property; docs/element.md lists the values that each one is given.
 */
import { fillIn } from "../../common/template.js";

/** @typedef {Record<string, any>} Values */
/** @typedef {string | ((values: Values) => string)} Wording A template with `{value}` gaps, or a function. */
/** @typedef {Record<string, Wording | undefined>} Strings */
/** @typedef {(key: string, values?: Values) => string} Say */

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {Strings} */
export const ENGLISH = {
  you: "You",
  player: "Player {number}",
  computer: "Computer",
  computerNumbered: "Computer {number}",
  namesake: "{name} {number}",
  level: "Level {level}",
  score: ({ name, count }) => `${name}: ${counted(count, "point")}`,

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
  draw: "It’s a draw",
  tie: "{names} share the win",
  settled: "No more lines can be made",

  rulesSimple: "First {word} wins",
  rulesOnce: "Most {word} lines wins · score and go again",
  rulesPerLine: "Most {word} lines wins · an extra turn per line",
  rulesNoDiagonals: "{rules} · no diagonals",

  letters: "Letter to write",
  undo: "Undo",
  newGame: "New game",
  fill: "Fill the rest",
  first: "First move",
  previous: "Previous move",
  next: "Next move",
  last: "Last move",

  board: "{word} board, {columns} columns by {rows} rows",
  help: "Arrow keys move. S or O writes that letter. Enter writes the chosen letter.",
  cellEmpty: "{cell}, empty",
  cellLetter: "{cell}, {letter}",
  cellLines: ({ count, name }) => `in ${counted(count, "line")} by ${name}`,
  cellLast: "last move",
  moved: "{name} wrote {letter} at {cell}",
  scored: ({ count, lines }) => `${counted(count, "line")}: ${lines}`,
  line: "{from}, {through}, {to}",
  taken: "{cell} is taken",
  position: "Now at move {number}",

  error: "{message}",
};

/**
 * Words `key` with the host's text, or in English where the host has none or its function fails.
 * A key such as "error.cell-taken" falls back to "error".
 * @param {Strings} strings
 * @param {string} key
 * @param {Values} [values]
 * @returns {string}
 */
export function say(strings, key, values = {}) {
  const family = key.split(".")[0] ?? key;
  const wording = strings[key] ?? strings[family] ?? ENGLISH[family];
  if (typeof wording !== "function") {
    return fillIn(String(wording), values);
  }
  try {
    return String(wording(values));
  } catch (error) {
    reportError(error);
    return say({}, key, values);
  }
}
