// Drives a `<sos-puzzle>` as its reader would, and an attempt without a browser.

import { createGame } from "sos-board/engine";
import { Attempt } from "../../../web/puzzle/attempt.js";
import { proveTask } from "../../../web/puzzle/proof.js";

export const cell = (scope, name) => scope.getByRole("gridcell", { name: new RegExp(`^${name},`) });

/** What a screen reader says of a cell. */
export const spoken = (scope, name) => cell(scope, name).getAttribute("aria-label");

/** Waits for the puzzle to come to rest, and returns its phase. */
export const phaseOf = (scope) =>
  scope
    .locator(
      "sos-puzzle:is([data-phase=playing], [data-phase=solved], [data-phase=failed], [data-phase=refused])",
    )
    .getAttribute("data-phase");

/** Makes a move, and returns the phase that it leads to. */
export async function attempt(scope, move) {
  await phaseOf(scope);
  await cell(scope, move.slice(1)).press(move[0]);
  return phaseOf(scope);
}

/** The goal and the message, once the puzzle is at rest. */
export async function wordsOf(scope) {
  await phaseOf(scope);
  return scope.locator("sos-puzzle").evaluate(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll("p")]
      .filter((line) => line.checkVisibility())
      .map((line) => (line.querySelector("slot")?.assignedNodes()[0] ?? line).textContent)
      .join(" "),
  );
}

/** An attempt on a game that stands in for the board, with no pauses. */
export async function attemptAt(record, { goal, ...options } = {}) {
  const game = await createGame(record);
  const board = {
    get state() {
      return game.state;
    },
    hint: (limits) => game.hint(limits),
    play: (move) => game.play(move),
    load(earlier) {
      while (game.record !== earlier) game.undo();
    },
  };
  const task = { ...(await proveTask(board, goal)), ...options, pauseMs: 0 };
  const go = new Attempt(board, task, () => {});
  return Object.assign(go, { play: (move) => go.judge(game.play(move)) });
}
