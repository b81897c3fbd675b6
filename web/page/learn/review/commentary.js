// What a review says and marks at each position.

import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { certainty, explain, hintMarks, lead, letterOf, nameMove } from "../wording.js";

/** @import { Marks } from "../../../board/index.js" */
/** @import { Finding, Mistake, MoveResult, Review, State } from "../../../engine/index.js" */
/** @typedef {{ review: Review, state: State, next?: MoveResult, names: string[] }} Moment */

/**
 * Such as "Ana by 3".
 * @param {number} outcome for the first player
 * @param {Moment} moment
 */
function nameResult(outcome, { state, names }) {
  const margin = state.mode === "general" ? "winBy" : "win";
  const values = { name: names[outcome > 0 ? 0 : 1], count: Math.abs(outcome) };
  return t(`learn.review.${outcome ? margin : "draw"}`, values);
}

/**
 * @param {string} move
 * @param {"neutral" | "bad"} tone
 * @param {string} key of what a screen reader says
 * @returns {Marks}
 */
function ghost(move, tone, key) {
  const letter = letterOf(move);
  return { [move.slice(1)]: { tone, letter, speech: t(key, { letter }) } };
}

/**
 * The finding on the whole game.
 * @param {Moment} moment
 */
function verdict({ review: { positions, turningPoint } }) {
  if (turningPoint) {
    const key = turningPoint.better.exact ? "turnedAt" : "mayHaveTurnedAt";
    return t(`learn.review.${key}`, { number: turningPoint.number });
  }
  const number = positions.findIndex((finding) => finding?.exact);
  if (number < 0) return t("learn.thinking");
  return t(number ? "learn.review.decidedBy" : "learn.review.flawless", { number });
}

/**
 * @param {MoveResult} played
 * @param {string} words
 * @param {Moment} moment
 */
const aboutMove = ({ number, player }, words, { names }) =>
  t("learn.review.move", { number, name: names[player], words });

/**
 * What the move did, what was better, and what each leads to.
 * @param {Mistake} mistake
 * @param {MoveResult} played
 * @param {Finding} finding
 * @param {Moment} moment
 */
function commentOnMistake({ fault, value, cells, better }, played, finding, moment) {
  const { review, state } = moment;
  const reply = (fault === "quiet" && review.positions[played.number]?.best) || "";
  const size = state.mode === "simple" ? ".simple" : value === 1 && ".one";
  /** @type {string} */
  const variant = (fault.endsWith("chain") && size) || "";
  const values = { move: nameMove(played.move), count: value, reply: reply && nameMove(reply) };
  const did = t(`learn.fault.${reply ? "allows" : fault}${variant}`, values);
  const turned = review.turningPoint?.number === played.number;
  const blame = turned && t(`learn.review.${finding.exact ? "threw" : "mayHaveThrown"}`);
  const after = finding.outcome + (played.player ? finding.cost : -finding.cost);
  const swing = { better: nameResult(finding.outcome, moment), played: nameResult(after, moment) };
  return {
    lines: [
      lead(aboutMove(played, blame ? `${did} ${blame}` : did, moment)),
      h("p", {}, t("learn.review.better", { move: explain(better, state) })),
      certainty(finding.exact, t("learn.review.swing", swing)),
    ],
    // Later marks cover earlier ones, so a better letter in the same cell is the one shown.
    marks: /** @type {Marks} */ ({
      ...hintMarks(better),
      ...Object.fromEntries(cells.map((cell) => [cell, { tone: "warn" }])),
      ...(reply && ghost(reply, "neutral", "learn.review.reply")),
      ...ghost(played.move, "bad", "learn.review.mark"),
      ...hintMarks({ move: better.move }),
    }),
  };
}

/**
 * The position on the board is the one before the move that is spoken of.
 * @param {Moment} moment
 * @returns {{ lines: import("../../ui/dom.js").Child[], marks: Marks }}
 */
export function commentOn(moment) {
  const { review, state, next } = moment;
  if (!next) {
    const words = state.players > 2 ? t("learn.review.crowd") : verdict(moment);
    return { lines: [lead(words)], marks: {} };
  }
  const finding = review.positions[next.number - 1];
  const mistake = review.mistakes.find(({ number }) => number === next.number);
  if (finding && mistake) return commentOnMistake(mistake, next, finding, moment);
  const result = nameResult(finding?.outcome ?? 0, moment);
  return {
    lines: [
      lead(aboutMove(next, `${nameMove(next.move)}.`, moment)),
      finding && certainty(finding.exact, t("learn.review.prospects", { result })),
    ],
    marks: ghost(next.move, "neutral", "learn.review.mark"),
  };
}
