// The results of games between one person and one opponent. Each is an entry of its own, under the
// game's origin, so that a game counts once whatever its copies and tabs go on to do.

import { Collection } from "../store/storage.js";
import { STRENGTHS } from "./cast.js";

/** @import { State } from "../../engine/index.js" */
/** @import { SavedGame } from "../game/saved.js" */

export const OUTCOMES = /** @type {const} */ (["won", "drawn", "lost"]);

/**
 * @typedef {object} Result
 * @property {number} strength
 * @property {typeof OUTCOMES[number]} outcome for the person
 * @property {boolean} helped by a hint or a take-back
 * @property {number} ended milliseconds since 1970
 */

/** @typedef {{ player: number, strength: number }} Duel the person's seat, and who is against them */

/** @type {Collection<Result>} */
export const results = new Collection(
  "result",
  ({ strength, outcome, helped, ended }) =>
    STRENGTHS.includes(strength) &&
    OUTCOMES.includes(outcome) &&
    typeof helped === "boolean" &&
    Number.isInteger(ended),
);

/**
 * @param {Pick<SavedGame, "seats">} game
 * @returns {Duel | undefined}
 */
export function duelOf({ seats }) {
  const player = seats.findIndex(({ kind }) => kind === "human");
  const strength = seats.length === 2 && seats[1 - player]?.strength;
  return strength ? { player, strength } : undefined;
}

/** @type {(state: State, player: number) => Result["outcome"]} */
export function outcomeOf({ draw, winners }, player) {
  if (draw) return "drawn";
  return winners.includes(player) ? "won" : "lost";
}

/**
 * Counts a game that has just ended. Its first result stands.
 * @param {SavedGame} game
 * @param {State} state
 */
export function keepResult(game, state) {
  const duel = duelOf(game);
  if (!duel || !game.origin || results.get(game.origin)) return;
  const outcome = outcomeOf(state, duel.player);
  const helped = Boolean(game.helped);
  results.set(game.origin, { strength: duel.strength, outcome, helped, ended: Date.now() });
}

/**
 * Whether a newcomer is playing the game that a first visit opens, or one like it.
 * @param {SavedGame} game
 * @param {State} state
 */
export const isFirstGame = (game, { mode }) =>
  duelOf(game)?.strength === 1 && mode === "general" && results.ids().length === 0;
