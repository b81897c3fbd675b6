// Brings together the stored results, the engine's scale and the game in hand.

import { listGames } from "../game/library.js";
import { askEngine } from "../game/records.js";
import { duelOf, resultOfLeaving } from "../game/results.js";
import { session } from "../game/session.js";
import { loadResults } from "../opponents/results.js";
import { loadScale, standingOf } from "./standing.js";
import { verdictOf } from "./verdict.js";

const scale = loadScale();

/** By origin: the stored results, and those that stand for games which have been left. */
async function allResults() {
  const results = new Map(await loadResults());
  for await (const listing of listGames("playing")) {
    const game = listing?.game;
    const isLeft = game && duelOf(game) && game.origin !== session.game.origin;
    if (!isLeft || results.has(game.origin)) continue;
    const asked = askEngine(game.record, (played) => resultOfLeaving(game, played));
    // A record that cannot be read counts for nothing.
    const loss = await asked.catch(() => undefined);
    if (loss) results.set(game.origin, loss);
  }
  return results;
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
