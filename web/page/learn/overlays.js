// The two overlays: an analysis as marks on the board, and the legend that goes with them.

import { t } from "../i18n.js";
import { listOf, nameOutcome, resultOf, signed } from "./words.js";

/** @import { Mark, Marks } from "../../board/index.js" */
/** @import { Analysis, Effect, State } from "../../engine/index.js" */
/** @typedef {{ label: string, tone: Mark["tone"], speech: string }} Tag */

/**
 * @param {Analysis} analysis
 * @param {(effect: Effect) => Tag | undefined} tagFor
 */
function tagCells({ moves }, tagFor) {
  /** @type {Marks} */
  const marks = {};
  for (const [move, effect] of Object.entries(moves)) {
    const tag = tagFor(effect);
    if (!tag) continue;
    const [letter, cell] = [move.charAt(0), move.slice(1)];
    const speech = [marks[cell]?.speech, `${letter}: ${tag.speech}`].filter(Boolean).join(", ");
    marks[cell] = { ...marks[cell], [letter]: { label: tag.label, tone: tag.tone }, speech };
  }
  return marks;
}

/**
 * @param {Effect} effect
 * @returns {Tag | undefined}
 */
function threatTag({ points, offers, setsUp }) {
  const say = (/** @type {string} */ key, /** @type {number} */ count) =>
    t(`learn.tag.${key}`, { count });
  if (points) return { label: signed(points), tone: "good", speech: say("scores", points) };
  if (offers) return { label: signed(-offers), tone: "bad", speech: say("offers", offers) };
  return setsUp ? { label: `→${setsUp}`, tone: "info", speech: say("setsUp", setsUp) } : undefined;
}

/** @param {Analysis} analysis */
function threats(analysis) {
  const { traps } = analysis;
  const marks = tagCells(analysis, threatTag);
  for (const cell of traps) {
    const speech = `${t("learn.tag.trap")}, ${marks[cell].speech}`;
    marks[cell] = { ...marks[cell], tone: "warn", speech };
  }
  const setsUp = Object.values(marks).some(({ S, O }) =>
    [S, O].some((tag) => Object(tag).tone === "info"),
  );
  const legend = t(setsUp ? "learn.threats.setsUp" : "learn.threats.legend");
  const where = traps.length > 4 ? "many" : "at";
  const found = t(`learn.traps.${where}`, { count: traps.length, cells: listOf(traps) });
  return { marks, legend: traps.length > 0 ? `${legend} ${found}` : legend };
}

/**
 * @param {Analysis} analysis
 * @param {State} state
 */
function outcomes(analysis, state) {
  if (!analysis.exact) return { marks: {}, legend: t("learn.outcomes.unsolved") };
  const marks = tagCells(analysis, (effect) => {
    const outcome = Number(effect.outcome);
    return {
      label: state.mode === "simple" ? t(`learn.tag.${resultOf(outcome)}`) : signed(outcome),
      tone: /** @type {const} */ (["bad", "neutral", "good"])[Math.sign(outcome) + 1],
      speech: nameOutcome(outcome, state),
    };
  });
  return { marks, legend: t(`learn.outcomes.${state.mode}`) };
}

/** Each with the most time that its analysis may take. */
export const OVERLAYS = {
  threats: { ms: 0, draw: threats },
  outcomes: { ms: 4000, draw: outcomes },
};
