// Drives the learning screens as a learner would.

import { boardHas, savedGame, textOf, visit } from "../page/support.js";
import { attempt, phaseOf } from "../puzzle/support.js";
import { analyse, answersTo } from "./analysis.js";

export { choose } from "../page/support.js";
export { attempt, cell, phaseOf, spoken, wordsOf } from "../puzzle/support.js";

/** Opens the page on a saved game between Ana and Ben. `game` changes the saved entry. */
export const visitGame = (t, record, { game, ...options } = {}) =>
  visit(t, { storage: savedGame("a", record, game), ...options });

/** Waits until the card says `words`, and returns all that it says. */
export const says = (page, words) => textOf(page.locator(".learn .message", { hasText: words }));

export const reviewed = (page) =>
  page.waitForSelector(".review:has(.working[hidden] progress[value])");

/** Plays an exercise to its end, always with the last of the moves that keep the goal. */
export async function solve(page, goal) {
  while ((await phaseOf(page)) === "playing") {
    const analysis = await analyse({ record: await boardHas(page, "record") });
    await attempt(page, answersTo(analysis, goal).at(-1));
  }
  return phaseOf(page);
}

export const puzzleLink = (record) => `#puzzle=${record.replaceAll(" ", ",")}`;
