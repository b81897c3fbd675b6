// Brings together the stored results, the engine's scale and the game in hand.

import { listGames } from "../game/library.js";
import { askEngine } from "../game/records.js";
import { duelOf, resultOfLeaving } from "../game/results.js";
import { session } from "../game/session.js";
import { loadResults } from "../opponents/results.js";
import { whyUnrated } from "./rating.js";
import { loadScale, standingOf } from "./standing.js";
import { verdictOf } from "./verdict.js";

/** @import { Game } from "../game/keeper.js" */
/** @import { Result } from "../store/kinds/result.js" */

const scale = loadScale();

/** @param {Game} game */
async function lossByLeaving(game) {
  if (game.stage !== "playing" || !duelOf(game)) return undefined;
  // A record that cannot be read counts for nothing.
  return askEngine(game.record, (played) => resultOfLeaving(game, played)).catch(() => undefined);
}

/**
 * Whether a game is rated as a loss while it is off the board.
 * @param {Game} game
 * @param {Result} [loss] its `resultOfLeaving`
 */
export async function isLostIfLeft(game, loss) {
  return Boolean(loss && !whyUnrated(loss, await scale) && !(await loadResults()).has(game.origin));
}

/** By origin: the stored results, and those that stand for games which have been left. */
async function allResults() {
  const results = new Map(await loadResults());
  for await (const listing of listGames("playing")) {
    const game = listing?.game;
    if (!game || game.origin === session.game.origin || results.has(game.origin)) continue;
    const loss = await lossByLeaving(game);
    if (loss) results.set(game.origin, loss);
  }
  return results;
}

/**
 * Whether a game, or a copy of it, now stands as a rated loss for having been left.
 * @param {Game} game
 */
export async function isLeftAsLoss({ origin }) {
  const result = (await allResults()).get(origin);
  return Boolean(result?.isLeft && !whyUnrated(result, await scale));
}

export const loadStanding = async () => standingOf((await allResults()).values(), await scale);

/** That of the game in hand, which must be over. */
export async function loadVerdict() {
  const { keeper, state } = session;
  const { game, countedWinners } = keeper;
  // The record of a game that was cut short names no winner.
  const end = { ...state, winners: game.winners, draw: game.winners.length > 1 };
  return verdictOf({ game, countedWinners }, end, await allResults(), await scale);
}
