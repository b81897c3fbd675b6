// The two overlays: an analysis as marks on the board, and the legend that goes with them.

import { cellOf, partsOf } from "../../../common/cells.js";
import { listOf, signed, t } from "../../ui/i18n.js";
import { trapMark } from "../marks.js";
import { nameMove, nameOutcome, resultOf } from "../wording.js";

/** @import { Mark, Marks } from "../../../board/index.js" */
/** @import { Analysis, Effect, State } from "../../../engine/index.js" */
/** @typedef {{ label: string, tone: Mark["tone"], speech: string }} Tag */

/** More cells or moves than this are not named one by one. */
const MOST_NAMED = 4;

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
    const { letter, cell } = partsOf(move);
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
  // Late in a game most cells are traps, and two tags in each would hide the rest.
  for (const cell of traps) {
    const mark = trapMark();
    marks[cell] = { ...mark, speech: `${mark.speech}, ${marks[cell].speech}` };
  }
  const setsUp = Object.values(analysis.moves).some((effect) => effect.setsUp && !effect.points);
  const legend = t(setsUp ? "learn.threats.setsUp" : "learn.threats.legend");
  const where = traps.length > MOST_NAMED ? "many" : "at";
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
  const legend = t(`learn.outcomes.${state.mode}`);
  const top = Math.max(...Object.values(analysis.moves).map(({ outcome }) => Number(outcome)));
  const best = Object.keys(analysis.moves).filter((move) => analysis.moves[move].outcome === top);
  if (best.length > MOST_NAMED) return { marks, legend };
  for (const move of best) marks[cellOf(move)].tone = "neutral";
  const named = t("learn.outcomes.best", { moves: listOf(best.map(nameMove)) });
  return { marks, legend: `${legend} ${named}` };
}

/** Each with the most time that its analysis may take. */
export const OVERLAYS = {
  threats: { ms: 0, draw: threats },
  outcomes: { ms: 4000, draw: outcomes },
};
