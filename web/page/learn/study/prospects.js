// Where best play leads from a position.

import { askEngine } from "../../game/records.js";
import { t } from "../../ui/i18n.js";
import { certainty, describeKnown, nameResult, note } from "../wording.js";

/** @import { AnalysisOptions, State } from "../../../engine/index.js" */

/**
 * The outcome for the first of two players, or null if it is not proved in the time.
 * @param {State} state
 * @param {AnalysisOptions} options
 */
export async function proveOutcome({ record, over, scores, mode, mover }, options) {
  const margin = scores[0] - scores[1];
  if (over) return mode === "simple" ? Math.sign(margin) : margin;
  const { outcome } = await askEngine(record, (game) => game.hint(options));
  return outcome && (mover ? -outcome : outcome);
}

/**
 * @param {State} state
 * @param {string[]} names
 * @param {AbortSignal} signal
 */
export async function describeProspects(state, names, signal) {
  if (state.players > 2) return note(t("learn.hint.crowd"));
  const outcome = await proveOutcome(state, { signal });
  if (outcome !== null) {
    const result = nameResult(outcome, state, names);
    return certainty(true, t(state.over ? "learn.line.end" : "learn.review.prospects", { result }));
  }
  const { known } = await askEngine(state.record, (game) => game.analyse({ ms: 0, signal }));
  if (known) return certainty(true, describeKnown(known, state, names));
  return note(t("learn.line.unproved"));
}
