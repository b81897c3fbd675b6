// Brings together the stored results, the engine's scale and the game in hand.

import { session } from "../game/session.js";
import { loadResults } from "../opponents/results.js";
import { loadScale, standingOf } from "./standing.js";
import { verdictOf } from "./verdict.js";

const scale = loadScale();

export const loadStanding = async () => standingOf((await loadResults()).values(), await scale);

/** That of the game in hand, which must be over. */
export async function loadVerdict() {
  const { keeper, state } = session;
  const { game, countedWinners } = keeper;
  return verdictOf({ game, countedWinners }, state, await loadResults(), await scale);
}
