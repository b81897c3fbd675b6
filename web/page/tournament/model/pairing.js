// Who plays whom in a round, by the Swiss system: like scores meet, and nobody is knocked out.

import { compare } from "../../apart/model/order.js";

/**
 * @typedef {object} Entrant
 * @property {string} key
 * @property {number} points
 * @property {string[]} opponents one for each game so far
 * @property {number} starts games as the first player, less games as the second
 * @property {number} byes
 */

/** @typedef {[first: string, second: string]} Pair */
/** @typedef {Map<Entrant, { partner: Entrant, met: number }[]>} Wishes */

/** A search that takes longer than this asks for less, so that the class never waits. */
const MOST_STEPS = 2000;

/** @type {<T>(items: T[], rankOf: (item: T) => number[]) => T[]} Equals keep their order. */
const sortedBy = (items, rankOf) => [...items].sort((a, b) => compare(rankOf(a), rankOf(b)));

/** @type {(a: Entrant, b: Entrant) => number} */
const meetings = (a, b) => a.opponents.filter((key) => key === b.key).length;

/**
 * If both are due the same seat, by how many games the one who goes without is due it.
 * @type {(a: Entrant, b: Entrant) => number}
 */
const clashOf = (a, b) =>
  a.starts * b.starts > 0 ? Math.min(Math.abs(a.starts), Math.abs(b.starts)) : 0;

/**
 * Each entrant's possible partners, best first, with how often the two have met.
 * @type {(ranked: Entrant[], worstClash: number) => Wishes}
 */
function wishesOf(ranked, worstClash) {
  /** @param {Entrant} one */
  const partnersOf = (one) =>
    sortedBy(
      ranked.filter((other) => other !== one && clashOf(one, other) <= worstClash),
      (other) => [meetings(one, other), Math.abs(one.points - other.points), clashOf(one, other)],
    ).map((partner) => ({ partner, met: meetings(one, partner) }));
  return new Map(ranked.map((one) => [one, partnersOf(one)]));
}

/**
 * Gives the leader the best partner with whom the rest can still be paired, and so on down.
 * @param {Entrant[]} entrants an even number, best first
 * @param {number} repeats how many earlier meetings the pairs may have in all
 * @param {{ wishes: Wishes, steps: number }} search
 * @returns {[Entrant, Entrant][] | undefined}
 */
function pairUp(entrants, repeats, search) {
  const [leader, ...rest] = entrants;
  if (!leader) return [];
  const unpaired = new Set(entrants);
  /** @param {{ partner: Entrant, met: number }} wish */
  const isOpen = ({ partner, met }) => met <= repeats && unpaired.has(partner);
  if (!entrants.every((one) => search.wishes.get(one)?.some(isOpen))) return undefined;
  for (const { partner, met } of search.wishes.get(leader)?.filter(isOpen) ?? []) {
    if (--search.steps < 0) break;
    const others = rest.filter((other) => other !== partner);
    const pairs = pairUp(others, repeats - met, search);
    if (pairs) return [[leader, partner], ...pairs];
  }
  return undefined;
}

/**
 * Those who may sit out, in order of choice: the last in the standings, but not a latecomer.
 * @param {Entrant[]} ranked
 */
function byeCandidates(ranked) {
  const fewest = Math.min(...ranked.map(({ byes }) => byes));
  const due = ranked.filter(({ byes }) => byes === fewest).reverse();
  return sortedBy(due, ({ opponents }) => [-opponents.length]);
}

/**
 * @param {Entrant[]} entrants in an order that settles ties, so shuffle them
 * @returns {{ pairs: Pair[], bye: string | null }} with the leaders' game first
 */
export function pairRound(entrants) {
  const ranked = sortedBy(entrants, ({ points }) => [-points]);
  const candidates = ranked.length % 2 ? byeCandidates(ranked) : [undefined];
  const [even, any] = [wishesOf(ranked, 1), wishesOf(ranked, Infinity)];
  // Even starts are given up first, and only then is one more repeat allowed each time.
  for (let tries = 0; ; tries++) {
    const search = { wishes: tries === 0 ? even : any, steps: MOST_STEPS };
    for (const bye of candidates) {
      const playing = ranked.filter((entrant) => entrant !== bye);
      const pairs = pairUp(playing, Math.max(0, tries - 1), search)?.map(
        ([a, b]) => /** @type {Pair} */ (a.starts < b.starts ? [a.key, b.key] : [b.key, a.key]),
      );
      if (pairs) return { pairs, bye: bye?.key ?? null };
    }
  }
}
