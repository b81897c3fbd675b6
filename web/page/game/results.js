// What a finished game between one person and one opponent counts as.

/** @import { Game as Played, MoveResult, State } from "../../engine/index.js" */
/** @import { Result } from "../store/kinds/result.js" */
/** @import { Game } from "./keeper.js" */

/** @typedef {{ player: number, strength: number }} Duel the person's seat, and who is against them */

/** A lead of this many points is seldom lost again. */
export const CLEAR_LEAD = 3;

/**
 * @param {Pick<Game, "seats">} game
 * @returns {Duel | undefined}
 */
export function duelOf({ seats }) {
  const player = seats.findIndex(({ kind }) => kind === "human");
  const strength = seats.length === 2 && seats[1 - player]?.strength;
  return strength ? { player, strength } : undefined;
}

/** @type {(ending: Pick<State, "winners">, player: number) => Result["outcome"]} */
export function outcomeOf({ winners }, player) {
  if (winners.length > 1) return "drawn";
  return winners.includes(player) ? "won" : "lost";
}

/** @type {(game: Game, state: State) => boolean} Whether the opponent has a clear lead. */
export function isFarBehind(game, { scores }) {
  const duel = duelOf(game);
  return duel !== undefined && scores[1 - duel.player] - scores[duel.player] >= CLEAR_LEAD;
}

/**
 * Whether the timer wrote most of the person's letters. One slip must not cancel a loss.
 * @type {(game: Game, history: readonly MoveResult[]) => boolean}
 */
export function wasLeftToTimer(game, history) {
  const own = history.filter(({ player }) => game.seats[player].kind === "human");
  return (game.timedOut ?? 0) > own.length / 2;
}

/** @type {(history: readonly MoveResult[], person: number) => number} */
function longestChain(history, person) {
  let [longest, points] = [0, 0];
  for (const { player, lines } of history) {
    points = player === person ? points + lines.length : 0;
    longest = Math.max(longest, points);
  }
  return longest;
}

/** @type {(game: Game, played: Played) => Result | undefined} nothing if it does not count */
export function resultOf(game, played) {
  const duel = duelOf(game);
  if (!duel || game.uncounted) return undefined;
  return {
    ...duel,
    outcome: outcomeOf(played.state, duel.player),
    helped: Boolean(game.helped),
    ...(game.helpedLate && { helpedLate: true }),
    ended: Date.now(),
    name: game.seats[duel.player].name,
    start: played.at(0).record,
    scores: played.state.scores,
    chain: longestChain(played.history, duel.player),
    timer: game.timer,
  };
}

/**
 * A game that is left far behind stands as a loss until it is finished. Without that, players who
 * leave their lost games would be rated on their wins alone.
 * @type {(game: Game, played: Played) => Result | undefined}
 */
export function resultOfLeaving(game, played) {
  if (game.stage !== "playing" || !isFarBehind(game, played.state)) return undefined;
  const result = wasLeftToTimer(game, played.history) ? undefined : resultOf(game, played);
  return result && { ...result, outcome: "lost", ended: game.updated, isLeft: true };
}
