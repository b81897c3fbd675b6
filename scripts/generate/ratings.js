// `make ratings`: fits Elo ratings to matches between the strengths, and prints them as C.
// Each argument is a file with the output of one `sos match`.

import { readFileSync } from "node:fs";

const STRENGTHS = 12;
/** The rating of strength 1, which fixes the scale. */
const ANCHOR = 400;
const ROUNDS = 20000;

const matches = process.argv.slice(2).map((path) => {
  const found = /^(\d+) against (\d+).*: (\d+) won, (\d+) drawn, (\d+) lost/.exec(
    readFileSync(path, "utf8"),
  );
  if (!found) throw new Error(`${path} does not hold the result of a match.`);
  const [first, second, won, drawn, lost] = found.slice(1).map(Number);
  return {
    first: first - 1,
    second: second - 1,
    points: won + drawn / 2,
    games: won + drawn + lost,
  };
});

// The most likely ratings are those at which every strength has scored just what was expected of it.
const ratings = Array(STRENGTHS).fill(0);
for (let round = 0; round < ROUNDS; round++) {
  const surprises = Array(STRENGTHS).fill(0);
  const games = Array(STRENGTHS).fill(0);
  for (const match of matches) {
    const expected =
      match.games / (1 + 10 ** ((ratings[match.second] - ratings[match.first]) / 400));
    surprises[match.first] += match.points - expected;
    surprises[match.second] -= match.points - expected;
    games[match.first] += match.games;
    games[match.second] += match.games;
  }
  for (const index of ratings.keys()) ratings[index] += (100 * surprises[index]) / games[index];
}

const table = ratings.map((rating) => 10 * Math.round((rating - ratings[0] + ANCHOR) / 10));
console.log(`/* Written by \`make ratings\`. */
#include "search/strengths.h"

const int16_t sos_ratings[SOS_MAX_STRENGTH] = {
    ${table.join(", ")},
};`);
