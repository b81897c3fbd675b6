// Drives the learning screens as a learner would.

import { boardHas, savedGame, textOf, visit } from "../page/support.js";
import { analyse, answersTo } from "./analysis.js";

/** Opens the page on a saved game between Ana and Ben. `game` changes the saved entry. */
export const visitGame = (t, record, { game, ...options } = {}) =>
  visit(t, { storage: savedGame("a", record, game), ...options });

/** Presses buttons by the keys of their messages, which are the same in every language. */
export async function choose(page, ...keys) {
  for (const key of keys) {
    const buttons = page.locator(`button[data-label="${key}"], button:has([data-text="${key}"])`);
    await buttons.locator("visible=true").last().click();
  }
}

export const cell = (page, name) => page.getByRole("gridcell", { name: new RegExp(`^${name},`) });

/** What a screen reader says of a cell. */
export const spoken = (page, name) => cell(page, name).getAttribute("aria-label");

/** Waits until the card says `words`, and returns all that it says. */
export const says = (page, words) => textOf(page.locator(".learn .message", { hasText: words }));

export const reviewed = (page) =>
  page.waitForSelector(".review:has(.working[hidden] progress[value])");

/** Waits for an exercise to come to rest, and returns its phase. */
export const phaseOf = (page) =>
  page
    .locator(".exercise:is([data-phase=playing], [data-phase=solved], [data-phase=failed])")
    .getAttribute("data-phase");

/** Makes a move in an exercise, and returns the phase that it leads to. */
export async function attempt(page, move) {
  await phaseOf(page);
  await cell(page, move.slice(1)).press(move[0]);
  return phaseOf(page);
}

/** Plays an exercise to its end, always with the last of the moves that keep the goal. */
export async function solve(page, goal) {
  while ((await phaseOf(page)) === "playing") {
    const analysis = await analyse({ record: await boardHas(page, "record") });
    await attempt(page, answersTo(analysis, goal).at(-1));
  }
  return phaseOf(page);
}

export const puzzleLink = (record) => `#puzzle=${record.replaceAll(" ", ",")}`;

/** All the messages of the learning screens in one language. */
export async function wordsIn(code) {
  const parts = ["review", "exercises"].map(
    (part) => import(`../../../web/page/learn/${part}/locales/${code}.js`),
  );
  return Object.assign({}, ...(await Promise.all(parts)).map((module) => module.default));
}
