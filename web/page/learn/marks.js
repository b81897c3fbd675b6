// The engine's findings as marks on the board.

import { cellOf, letterOf } from "../../common/cells.js";
import { askEngine } from "../game/records.js";
import { signed, t } from "../ui/i18n.js";

/** @import { Mark, Marks } from "../../board/index.js" */
/** @import { Hint, State, Step } from "../../engine/index.js" */

/**
 * @typedef {object} Claim Something said of a move, which may rest on a count.
 * @property {string} record of the position before the move
 * @property {string} move
 * @property {Hint["reason"] | import("../../engine/index.js").Fault} kind
 * @property {readonly Pick<Step, "move" | "points">[]} [chain] as it was really taken
 */

/** @typedef {{ marks: Marks, legend: string }} Count */

const ABOUT_CHAINS = ["scores", "opens-chain", "misses-chain"];
const ABOUT_QUIET_MOVES = ["last-quiet", "gives-up", "loses-race"];
const ABOUT_POINTS = ["declines", "gives-up"];

/** Four for each side. Nobody counts further in play, and more numbers would hide the board. */
const MOST_QUIET_MOVES = 8;

/** @returns {Mark} */
export const trapMark = () => ({ tone: "warn", label: "×", speech: t("learn.tag.trap") });

/** @type {(cells: readonly string[], mark: Mark) => Marks} */
export const markAll = (cells, mark) => Object.fromEntries(cells.map((cell) => [cell, mark]));

/**
 * A move as a ghost letter.
 * @param {string} move
 * @param {Mark["tone"]} tone
 * @param {import("../ui/i18n.js").Key} key of what a screen reader says
 * @returns {Marks}
 */
export function ghost(move, tone, key) {
  const letter = letterOf(move);
  return { [cellOf(move)]: { tone, letter, speech: t(key, { letter }) } };
}

/**
 * The hinted move, and the cells that its reason speaks of.
 * @param {Pick<Hint, "move"> & Partial<Hint>} hint
 * @returns {Marks}
 */
export function hintMarks({ move, reason, cells = [], value = 0 }) {
  const label = ABOUT_POINTS.includes(reason ?? "") ? signed(value) : undefined;
  return {
    ...markAll(cells, reason === "sets-trap" ? trapMark() : { tone: "neutral", label }),
    ...ghost(move, "good", "learn.suggested"),
  };
}

/**
 * Moves as ghost letters, numbered from 1.
 * @param {readonly string[]} moves
 * @returns {Marks}
 */
export const lineMarks = (moves) =>
  Object.fromEntries(
    moves.map((move, at) => {
      const [letter, number] = [letterOf(move), at + 1];
      const speech = t("learn.count.move", { number, letter });
      return [cellOf(move), { tone: "neutral", letter, label: String(number), speech }];
    }),
  );

/**
 * Where both have a cell, `under` keeps its number.
 * @param {Marks} under
 * @param {Marks} over
 * @returns {Marks}
 */
export function mergeMarks(under, over) {
  const merged = Object.entries(over).map(([cell, mark]) => [
    cell,
    { ...under[cell], ...mark, label: under[cell]?.label ?? mark.label },
  ]);
  return { ...under, ...Object.fromEntries(merged) };
}

/**
 * Numbers each cell with the points so far, so that the last has the length of the chain.
 * @param {NonNullable<Claim["chain"]>} steps
 * @returns {Count}
 */
function countChain(steps) {
  /** @type {Marks} */
  const marks = {};
  let count = 0;
  for (const { move, points } of steps) {
    count += points;
    const speech = t("learn.count.point", { letter: letterOf(move), count });
    marks[cellOf(move)] = { tone: "info", label: String(count), speech };
  }
  return { marks, legend: steps.length > 1 ? t("learn.count.chain", { count }) : "" };
}

/**
 * @param {string} record
 * @param {string[]} moves from there, which should leave nothing but traps
 * @returns {Promise<Count | undefined>}
 */
async function countQuietMoves(record, moves) {
  if (moves.length > MOST_QUIET_MOVES) return undefined;
  const { moves: left, traps } = await askEngine(record, (game) => {
    for (const move of moves) game.play(move);
    return game.analyse({ ms: 0 });
  });
  if (!Object.keys(left).every((move) => traps.includes(cellOf(move)))) return undefined;
  return {
    marks: { ...markAll(traps, trapMark()), ...lineMarks(moves) },
    legend: t("learn.count.quiet", { count: moves.length }),
  };
}

/**
 * @param {string} record
 * @param {string} move
 */
export const explainMove = (record, move) =>
  askEngine(record, (game) => {
    game.play(move);
    return game.explain();
  });

/**
 * The cells behind a claim, numbered, if it rests on a count.
 * @param {Claim} claim
 * @param {State["mode"]} mode
 * @returns {Promise<Count | undefined>}
 */
export async function countFor({ record, move, kind, chain: taken }, mode) {
  const isChain = ABOUT_CHAINS.includes(kind) && mode === "general";
  if (!isChain && !ABOUT_QUIET_MOVES.includes(kind)) return undefined;
  const { value, chain, quietMoves } = await explainMove(record, move);
  if (!isChain) return countQuietMoves(record, [move, ...quietMoves.map((step) => step.move)]);
  return countChain(
    kind === "opens-chain" ? (taken ?? chain) : [{ move, points: value }, ...chain],
  );
}
