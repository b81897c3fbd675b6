// Reads a proof, and verifies that it leaves no move unanswered. docs/engineers/proofs.md has the
// format.
import { expectLegal, isOver, legalMoves, play, readRecord, shapeOf } from "./rules.js";

/**
 * That one player, the holder, can gain at least `margin` on the other from here on.
 * @typedef {object} Claim
 * @property {string} record
 * @property {import("./rules.js").Board} board
 * @property {boolean} holderMoves
 * @property {number} margin
 */

/**
 * What the solver must confirm.
 * @typedef {{record: string, goal: number, outcome: "reached" | "missed"}} Leaf
 */

/**
 * @param {Claim} claim
 * @param {string} move
 * @returns {Claim}
 */
function after({ record, board, holderMoves, margin }, move) {
  const played = play(board, move);
  return {
    record: `${record} ${move}`,
    board: played.board,
    holderMoves: holderMoves === played.movesAgain,
    margin: holderMoves ? margin - played.points : margin + played.points,
  };
}

/** @param {Claim} claim */
const nameOf = ({ board, holderMoves, margin }) =>
  `${shapeOf(board)} ${board.turns} ${holderMoves} ${margin}`;

/**
 * @param {Claim} root
 * @param {string[][]} lines the moves to each leaf
 * @returns {Leaf[]}
 */
function leavesOf(root, lines) {
  const passed = new Set();
  const ends = new Set();
  for (const moves of lines) {
    let claim = root;
    for (const move of moves) {
      expectLegal(claim.board, move, claim.record);
      claim = after(claim, move);
      passed.add(nameOf(claim));
    }
    ends.add(nameOf(claim));
  }

  /** @type {Leaf[]} */
  const leaves = [];
  const waiting = new Map([[nameOf(root), root]]);
  // A Map's loop also visits what is added to it on the way, and a name only once.
  for (const [name, claim] of waiting) {
    const { record, board, holderMoves, margin } = claim;
    if (isOver(board)) {
      if (margin > 0) throw new Error(`The game "${record}" ends against the claim.`);
    } else if (ends.has(name)) {
      if (holderMoves) leaves.push({ record, goal: margin, outcome: "reached" });
      else leaves.push({ record, goal: 1 - margin, outcome: "missed" });
    } else {
      const all = legalMoves(board).map((move) => after(claim, move));
      const needed = holderMoves ? all.filter((next) => passed.has(nameOf(next))).slice(0, 1) : all;
      const gap = needed.length ? needed.find((next) => !passed.has(nameOf(next))) : claim;
      if (gap) throw new Error(`The proof has no answer to "${gap.record}".`);
      for (const next of needed) waiting.set(nameOf(next), waiting.get(nameOf(next)) ?? next);
    }
  }
  return leaves;
}

/**
 * Throws unless the proof is complete.
 * @param {string} text
 */
export function readProof(text) {
  const lines = text
    .trim()
    .split(/\s*\n\s*/)
    .map((line) => line.split(/\s+/));
  const [[first, ...words], [second, number] = [], ...rest] = lines;
  if (first !== "record" || second !== "value" || !/^-?\d+$/.test(number))
    throw new Error('A proof starts with a line "record …" and a line "value N".');
  const stray = rest.find(([word]) => !["lower", "upper"].includes(word));
  if (stray) throw new Error(`The line "${stray.join(" ")}" is not a part of a proof.`);

  const record = words.join(" ");
  const value = Number(number);
  const board = readRecord(record);
  /** @param {string} bound */
  const linesOf = (bound) => rest.filter(([word]) => word === bound).map((line) => line.slice(1));
  const leaves = [
    ...leavesOf({ record, board, holderMoves: true, margin: value }, linesOf("lower")),
    ...leavesOf({ record, board, holderMoves: false, margin: -value }, linesOf("upper")),
  ];
  return { record, value, leaves };
}
