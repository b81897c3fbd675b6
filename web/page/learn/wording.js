// Puts the engine's findings into words.

import { h } from "../ui/dom.js";
import { listOf, t } from "../ui/i18n.js";

/** @import { Hint, State } from "../../engine/index.js" */

/** @param {string} move */
export const nameMove = (move) => t("learn.move", { letter: move.charAt(0), cell: move.slice(1) });

/** @param {string} move */
export const letterOf = (move) => /** @type {"S" | "O"} */ (move.charAt(0));

/** @param {number} outcome */
export const resultOf = (outcome) => ["loss", "draw", "win"][Math.sign(outcome) + 1];

/** @param {number} number */
export const signed = (number) => ["−", "", "+"][Math.sign(number) + 1] + String(Math.abs(number));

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

/** @returns {import("../../board/index.js").Mark} */
export const trapMark = () => ({ tone: "warn", label: "×", speech: t("learn.tag.trap") });

/**
 * The hinted move as a ghost letter, and the cells that its reason speaks of.
 * @param {Pick<Hint, "move"> & Partial<Hint>} hint
 * @returns {import("../../board/index.js").Marks}
 */
export function hintMarks({ move, reason, cells = [] }) {
  const letter = letterOf(move);
  /** @type {import("../../board/index.js").Mark} */
  const mark = reason === "sets-trap" ? trapMark() : { tone: "neutral" };
  return {
    ...Object.fromEntries(cells.map((cell) => [cell, mark])),
    [move.slice(1)]: { tone: "good", letter, speech: t("learn.suggested", { letter }) },
  };
}
