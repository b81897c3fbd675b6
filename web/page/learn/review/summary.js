// What a review says of the whole game.

import { h } from "../../ui/dom.js";
import { language, t } from "../../ui/i18n.js";
import { certainty, lead, nameResult, note } from "../wording.js";

/** @import { Performance, Review } from "../../../engine/index.js" */
/** @import { Moment } from "./commentary.js" */

/**
 * Rounded down, so that 100% means no slip at all.
 * @param {Performance} performance
 */
export function nameAccuracy({ turns, flawless }) {
  const share = Math.floor((100 * flawless) / turns) / 100;
  return turns ? share.toLocaleString(language(), { style: "percent" }) : "–";
}

/** @param {Review} review */
function verdict({ positions, turningPoint }) {
  if (turningPoint) {
    const key = turningPoint.better.exact ? "turnedAt" : "mayHaveTurnedAt";
    return t(`learn.review.${key}`, { number: turningPoint.number });
  }
  if (!positions.some(Boolean)) return t("learn.thinking");
  const number = positions.findIndex((finding) => finding?.exact);
  if (number < 0) return t("learn.line.unproved");
  return t(number ? "learn.review.decidedBy" : "learn.review.flawless", { number });
}

/**
 * @param {number} player
 * @param {Moment} moment
 */
function describePlayer(player, { review, history, names }) {
  const performance = review.players[player];
  const { turns, flawless, finest } = performance;
  const findingOn = (/** @type {{ number: number }} */ { number }) => review.positions[number - 1];
  const [worst] = review.mistakes
    .filter(({ number }) => history[number - 1].player === player)
    .sort((a, b) => Number(findingOn(b)?.cost) - Number(findingOn(a)?.cost));
  const accuracy = { percent: nameAccuracy(performance), flawless, count: turns };
  const facts = [
    turns ? t("learn.review.turns", accuracy) : t("learn.review.noTurns"),
    finest && t("learn.review.finest", { number: finest.number }),
    worst &&
      t(`learn.review.worst.${findingOn(worst)?.exact ? "proved" : "estimate"}`, {
        number: worst.number,
      }),
  ];
  return h("p", {}, h("b", {}, `${names[player]}: `), facts.filter(Boolean).join(" "));
}

/**
 * The value of a solved board, where the review's own proofs stop short of it.
 * @param {Moment} moment
 */
function describeStart({ review, state, names, startOutcome }) {
  if (startOutcome === undefined || review.positions[0]?.exact) return [];
  const result = nameResult(startOutcome, state, names);
  return [certainty(true, t("learn.review.start", { result }))];
}

/** @param {Moment} moment at the end of the game */
export function summarise(moment) {
  const { review, state, names, resigned } = moment;
  if (state.players > 2) return [lead(t("learn.review.crowd"))];
  const last = review.positions.at(-1);
  const players = review.players.map((_, player) => describePlayer(player, moment));
  const rest = players.length > 0 ? [...players, note(t("learn.review.method"))] : [];
  if (state.over || !last) return [lead(verdict(review)), ...describeStart(moment), ...rest];
  // The moves alone may have been leading to another result, so no move is said to have decided it.
  const prospects = t("learn.review.prospects", { result: nameResult(last.outcome, state, names) });
  const gaveUp =
    resigned === null ? [] : [lead(t("learn.review.resigned", { name: names[resigned] }))];
  return [...gaveUp, certainty(last.exact, prospects), ...rest];
}
