// What a review says and marks at each position.

import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { certainty, explain, hintMarks, lead, letterOf, nameMove, resultOf } from "../wording.js";

/** @import { Finding, MoveResult, Review, State } from "../../../engine/index.js" */
/** @typedef {{ review: Review, state: State, next?: MoveResult, names: string[] }} Moment */

/**
 * @param {Finding} finding
 * @param {Moment} moment
 */
function prospects({ outcome, exact }, { state, names }) {
  const margin = state.mode === "general" ? "winBy" : "win";
  const key = `learn.review.${outcome ? margin : resultOf(outcome)}`;
  return certainty(exact, t(key, { name: names[outcome > 0 ? 0 : 1], count: Math.abs(outcome) }));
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
 * The position on the board is the one before the move that is spoken of.
 * @param {Moment} moment
 * @returns {{ lines: import("../../ui/dom.js").Child[], marks: import("../../../board/index.js").Marks }}
 */
export function commentOn(moment) {
  const { review, state, next, names } = moment;
  if (!next) {
    const words = state.players > 2 ? t("learn.review.crowd") : verdict(moment);
    return { lines: [lead(words)], marks: {} };
  }
  const finding = review.positions[state.moves.length];
  const better = review.turningPoint?.number === next.number && review.turningPoint.better;
  const best = finding?.exact && finding.cost > 0 && finding.best;
  const values = { number: next.number, name: names[next.player], move: nameMove(next.move) };
  const letter = letterOf(next.move);
  const speech = t("learn.review.mark", { letter });
  const cell = next.move.slice(1);

  const advice = better || (best && { move: best });
  if (!finding || !advice) {
    const lines = [lead(t("learn.review.played", values)), finding && prospects(finding, moment)];
    return { lines, marks: { [cell]: { tone: "neutral", letter, speech } } };
  }
  const slip = state.mode === "simple" ? "slip" : "cost";
  const blame = finding.exact ? "threw" : "mayHaveThrown";
  const fault = better ? blame : slip;
  const lines = [
    lead(t(`learn.review.${fault}`, { ...values, count: finding.cost })),
    h(
      "p",
      {},
      t("learn.review.better", {
        move: better ? explain(better, state) : `${nameMove(advice.move)}.`,
      }),
    ),
    prospects(finding, moment),
  ];
  // Where the other letter in the same cell was better, that one is shown.
  const suggested = advice.move.slice(1);
  const marks = hintMarks(advice);
  if (cell !== suggested) marks[cell] = { tone: "bad", letter, speech };
  return { lines, marks };
}
