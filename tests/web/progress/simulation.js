// Players of a known strength, who play whomever the result card suggests. Run by itself, it measures
// how well they are rated: `node tests/web/progress/simulation.js PLAYERS`.

import { fileURLToPath } from "node:url";
import { createGame } from "../../../web/engine/index.js";
import { nextOpponent, nextStep } from "../../../web/page/progress/next-step.js";
import { nearestOpponent } from "../../../web/page/progress/rating.js";
import { loadScale, standingOf } from "../../../web/page/progress/standing.js";

const GAMES = 20;
const scale = await loadScale();
const { state } = await createGame("3x1 Sa1 Ob1 Sc1");

function seeded(seed) {
  let value = seed;
  return () => {
    value = (value * 48271) % 2147483647;
    return value / 2147483647;
  };
}

/** Nobody draws, as hardly anyone does on 6x6, and draws would only make it easier. */
function ratingAfterGames(truth, random) {
  const results = [];
  let standing = standingOf(results, scale);
  let strength = nextOpponent(standing);
  for (let ended = 0; ended < GAMES; ended++) {
    const wins = random() < 1 / (1 + 10 ** ((scale.opponents[strength - 1] - truth) / 400));
    const outcome = wins ? "won" : "lost";
    results.push({ strength, outcome, helped: false, ended, start: "6x6 general once" });
    standing = standingOf(results, scale);
    const step = nextStep(state, { player: wins ? 0 : 1, strength }, nextOpponent(standing));
    strength = step?.strength ?? strength;
  }
  return standing.rated.at(-1).rating;
}

/**
 * The shares of players as strong as an opponent whom Progress likens to it or to a neighbour, and
 * whose rating lies between those of the two neighbours.
 */
export function simulate(strength, players) {
  const [below, truth, above] = scale.opponents.slice(strength - 2);
  const random = seeded(strength);
  const found = Array.from({ length: players }, () => ratingAfterGames(truth, random));
  const share = (holds) => found.filter(holds).length / players;
  return {
    likened: share((rating) => Math.abs(nearestOpponent(rating, scale) - strength) <= 1),
    between: share((rating) => below <= rating && rating <= above),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const strength of [3, 6, 9]) {
    const shares = simulate(strength, Number(process.argv[2]));
    process.stdout.write(`${strength}: ${JSON.stringify(shares)}\n`);
  }
}
