// The player's Elo rating. It is worked out from the results whenever it is needed, and never stored.

/** @import { Result } from "../store/kinds/result.js" */

/**
 * @typedef {object} Scale
 * @property {readonly number[]} opponents their ratings, from strength 1
 * @property {ReadonlySet<string>} starts those of the games that are rated, as records
 */

/** @typedef {{ result: Result, rating: number }} Rated a rated game, and the rating after it */

/** Up to here the rating is the performance over all games, which finds any level quickly. */
export const PROVISIONAL_GAMES = 20;

/** Elo's K: the most that a later game can move the rating. */
const MOST_CHANGE = 32;
const LOWEST = 100;
const HIGHEST = 4000;
const POINTS = { won: 1, drawn: 0.5, lost: 0 };

/** @type {(rating: number, against: number) => number} */
const expectedPoints = (rating, against) => 1 / (1 + 10 ** ((against - rating) / 400));

/**
 * A result of format 1 whose game is gone does not name its board. Such a draw is left out, since on
 * a small board anyone draws with anyone. Help that came too late does not cancel a loss.
 * @type {(result: Result, scale: Scale) => "helped" | "rules" | undefined}
 */
export function whyUnrated({ helped, helpedLate, start, outcome }, { starts }) {
  const isFair = start === undefined ? outcome !== "drawn" : starts.has(start);
  if (!isFair) return "rules";
  return helped && !(helpedLate && outcome === "lost") ? "helped" : undefined;
}

/**
 * The rating at which these games would be expected to bring the points that they did.
 * @param {{ against: number, points: number, weight: number }[]} games
 */
function performanceIn(games) {
  let [low, high] = [LOWEST, HIGHEST];
  while (high - low > 0.1) {
    const middle = (low + high) / 2;
    const surplus = games.reduce(
      (sum, { against, points, weight }) =>
        sum + weight * (points - expectedPoints(middle, against)),
      0,
    );
    if (surplus > 0) low = middle;
    else high = middle;
  }
  return low;
}

/**
 * @param {readonly Result[]} results the oldest first
 * @param {Scale} scale
 * @returns {Rated[]}
 */
export function rate(results, scale) {
  // A quarter of an imagined draw with the weakest keeps the performance finite after wins alone.
  const first = [{ against: scale.opponents[0], points: POINTS.drawn, weight: 0.25 }];
  let rating = 0;
  return results
    .filter((result) => !whyUnrated(result, scale))
    .map((result, earlier) => {
      const against = scale.opponents[result.strength - 1];
      const points = POINTS[result.outcome];
      if (earlier < PROVISIONAL_GAMES) {
        first.push({ against, points, weight: 1 });
        rating = performanceIn(first);
      } else {
        const change = MOST_CHANGE * (points - expectedPoints(rating, against));
        rating = Math.max(LOWEST, rating + change);
      }
      return { result, rating: Math.round(rating) };
    });
}

/**
 * The strength of the opponent whose rating is nearest.
 * @type {(rating: number, scale: Scale) => number}
 */
export function nearestOpponent(rating, { opponents }) {
  const gaps = opponents.map((other) => Math.abs(other - rating));
  return gaps.indexOf(Math.min(...gaps)) + 1;
}
