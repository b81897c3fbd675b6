// Puts the engine's findings into words.

import { partsOf } from "../../common/cells.js";
import { h } from "../ui/dom.js";
import { listOf, t } from "../ui/i18n.js";

/** @import { Analysis, Hint, State } from "../../engine/index.js" */

/** @param {string} move */
export const nameMove = (move) => t("learn.move", partsOf(move));

/** @param {number} outcome */
export const resultOf = (outcome) => ["loss", "draw", "win"][Math.sign(outcome) + 1];

/**
 * Such as "a win by 3". The simple game has no margin.
 * @param {number} outcome
 * @param {State} state
 */
export function nameOutcome(outcome, { mode }) {
  const margin = outcome && mode === "general" ? "By" : "";
  return t(`learn.outcome.${resultOf(outcome)}${margin}`, { count: Math.abs(outcome) });
}

/**
 * @param {Hint} hint
 * @param {State} state
 */
export function explain({ move, reason, value, cells }, { mode }) {
  /** @type {string} */
  const variant = mode === "simple" && ["scores", "wins"].includes(reason) ? ".simple" : "";
  const values = { move: nameMove(move), count: value, cells: listOf(cells) };
  return t(`learn.reason.${reason}${variant}`, values);
}

/**
 * The line of a card that matters most.
 * @param {string} words
 */
export const lead = (words) => h("p", { class: "lead" }, words);

/**
 * A line that says how sure its `words` are.
 * @param {boolean} exact
 * @param {string} words
 */
export function certainty(exact, words) {
  const kind = exact ? "proved" : "estimate";
  return h(
    "p",
    { class: "note" },
    h("b", { class: `badge ${kind}` }, t(`learn.${kind}`)),
    " ",
    words,
  );
}

/** @param {string} words */
export const note = (words) => h("p", { class: "note" }, words);

/**
 * Such as "Ana by 3".
 * @param {number} outcome for the first player
 * @param {State} state
 * @param {string[]} names
 */
export function nameResult(outcome, { mode }, names) {
  const margin = mode === "general" ? "winBy" : "win";
  const values = { name: names[outcome > 0 ? 0 : 1], count: Math.abs(outcome) };
  return t(`learn.review.${outcome ? margin : "draw"}`, values);
}

/**
 * What is known of a position with no search.
 * @param {NonNullable<Analysis["known"]>} known
 * @param {State} state
 * @param {string[]} names
 */
export function describeKnown({ least, most }, state, names) {
  const mover = Number(state.mover);
  if (least < most) return t("learn.known.mirror", { name: names[least < 0 ? 1 - mover : mover] });
  return t("learn.known.solved", { result: nameResult(mover ? -least : least, state, names) });
}
