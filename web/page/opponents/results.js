// What the opponents' part of the page knows of the player's results.

import { duelOf } from "../game/results.js";
import { store } from "../store/index.js";
import { RESULT } from "../store/kinds/result.js";

/** @import { State } from "../../engine/index.js" */
/** @import { Game } from "../game/keeper.js" */
/** @import { Result } from "../store/kinds/result.js" */

let isNewcomer = false;

/** Every result, by the `origin` of its game. The first call reads them all. */
export async function loadResults() {
  await store.load(RESULT);
  return store.peekAll(RESULT);
}

export async function checkForResults() {
  isNewcomer = (await store.all(RESULT, 1)).size === 0;
}

/**
 * Whether a newcomer is playing the game that a first visit opens, or one like it.
 * @type {(game: Game, state: State) => boolean}
 */
export const isFirstGame = (game, { mode }) =>
  isNewcomer && duelOf(game)?.strength === 1 && mode === "general";

/**
 * Whether an opponent has been beaten, and if so whether ever without help.
 * @type {(results: readonly Result[], strength: number) => "alone" | "helped" | undefined}
 */
export function howBeaten(results, strength) {
  const wins = results.filter((it) => it.strength === strength && it.outcome === "won");
  if (wins.length === 0) return undefined;
  return wins.every(({ helped }) => helped) ? "helped" : "alone";
}
