// Any position that the solver can prove is a puzzle, so links outlast changes to the collection.

import { closeCard } from "../../app/screen.js";
import { h, text } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { openStudy } from "../card.js";

const PROOF_MS = 3000;

const refusal = () => Object.assign(new Error(t("error.no-puzzle")), { code: "no-puzzle" });

/**
 * Shows a position while the solver works on it. Rejects if it is no puzzle.
 * @param {string} record
 * @param {import("../../../engine/index.js").State} state
 * @returns {Promise<import("./library.js").Puzzle | undefined>} nothing if the player has left
 */
export async function provePuzzle(record, state) {
  if (state.over || state.settled || state.players > 2) throw refusal();
  const { lent, signal } = openStudy(
    "exercise",
    () => {},
    h("div", { class: "head" }, h("h2", {}, text("learn.puzzle"))),
    h("div", { class: "message", role: "status" }, h("p", {}, text("learn.thinking"))),
  );
  Object.assign(lent, { game: record, readonly: true, controls: "letter" });
  try {
    const best = await lent.hint({ ms: PROOF_MS, signal });
    if (best.outcome === null || best.outcome < 0) throw refusal();
    return { record, goal: best.outcome, best };
  } catch (error) {
    if (signal.aborted) return undefined;
    closeCard();
    throw error;
  }
}
