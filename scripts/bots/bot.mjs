// A starter bot for SOS. Improve `worth`, then run: sos rate "node bot.mjs"
import { createInterface } from "node:readline";

/** @typedef {string[][]} Board By row, then column: "S", "O" or "-". */

const COLUMNS = "abcdefghijklmnopqrstuvwxyz";
// biome-ignore format: across, down and the two diagonals
const STEPS = [[1, 0], [0, 1], [1, 1], [-1, 1]];

/** @param {string[]} words Such as "6x6", "general", "once", "Sa1", "Oc3". */
function readBoard(words) {
  const [columns, rows] = words[0].split("x").map(Number);
  const start = words.find((word) => word.startsWith("start="))?.slice("start=".length);
  const grid = start?.split("/") ?? Array(rows).fill("-".repeat(columns));
  const board = grid.map((row) => [...row]);
  for (const move of words.filter((word) => /^[SO]/.test(word))) {
    board[Number(move.slice(2)) - 1][COLUMNS.indexOf(move[1])] = move[0];
  }
  return board;
}

/**
 * A point is good, and leaving a line one letter short is bad.
 * @type {(board: Board, letter: string, x: number, y: number) => number}
 */
function worth(board, letter, x, y) {
  let total = 0;
  for (const [dx, dy] of STEPS) {
    const run = [-2, -1, 0, 1, 2].map((i) =>
      i ? (board[y + i * dy]?.[x + i * dx] ?? "#") : letter,
    );
    for (const first of [0, 1, 2]) {
      const line = run.slice(first, first + 3).join("");
      if (line === "SOS") total += 10;
      if (["-OS", "S-S", "SO-"].includes(line)) total -= 1;
    }
  }
  return total;
}

/** @param {Board} board */
function choose(board) {
  let best = { move: "", value: -Infinity };
  for (const [y, row] of board.entries()) {
    for (const [x, held] of row.entries()) {
      for (const letter of held === "-" ? "SO" : "") {
        const value = worth(board, letter, x, y) + Math.random(); // chance breaks ties
        if (value > best.value) best = { move: `${letter}${COLUMNS[x]}${y + 1}`, value };
      }
    }
  }
  return best.move;
}

let position = readBoard(["6x6"]);
for await (const request of createInterface(process.stdin)) {
  const [verb, ...words] = request.trim().split(/\s+/);
  if (verb === "sos") console.log("sosok");
  if (verb === "position") position = readBoard(words);
  if (verb === "go") console.log("bestmove", choose(position));
  if (verb === "quit") process.exit();
}
