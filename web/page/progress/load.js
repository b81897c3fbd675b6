// Brings together the stored results, the engine's scale and the game in hand.

import { loadEngine } from "../../engine/engine.js";
import { listGames } from "../game/library.js";
import { askEngine } from "../game/records.js";
import { duelOf, resultOfLeaving } from "../game/results.js";
import { session } from "../game/session.js";
import { loadResults } from "../opponents/results.js";
import { store } from "../store/index.js";
import { GAME, listed } from "../store/kinds/game.js";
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
 * By origin: the losses that stand for those of these games which have been left.
 * @param {AsyncIterable<{ game: Game } | undefined> | { game: Game }[]} kept
 */
async function lossesAmong(kept) {
  /** @type {Map<string, Result>} */
  const losses = new Map();
  for await (const entry of kept) {
    const game = entry?.game;
    if (!game || game.origin === session.game.origin || losses.has(game.origin)) continue;
    const loss = await lossByLeaving(game);
    if (loss && !(await loadResults()).has(game.origin)) losses.set(game.origin, loss);
  }
  return losses;
}

const allResults = async () =>
  new Map([...(await loadResults()), ...(await lossesAmong(listGames("playing")))]);

/**
 * Whether an unfinished game, or a copy of it, now stands as a rated loss for having been left.
 * @param {Game} game
 */
export async function isLeftAsLoss({ id, origin, stage }) {
  if (stage !== "playing") return false;
  const copies = listed(await loadEngine(), (await store.get(GAME, id)) ?? []);
  const loss = (await lossesAmong(copies)).get(origin);
  return Boolean(loss && !whyUnrated(loss, await scale));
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
