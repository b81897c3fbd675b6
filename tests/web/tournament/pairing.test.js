// Seeded tournaments of every size, with every promise about pairing checked in every round.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MOST_PLAYERS, MOST_ROUNDS } from "../../../web/page/tournament/model/organiser.js";
import { pairRound } from "../../../web/page/tournament/model/pairing.js";
import { standingsOf } from "../../../web/page/tournament/model/standings.js";
import { seeded } from "./pupils.js";

const OUTCOMES = [
  ["win", "loss"],
  ["loss", "win"],
  ["draw", "draw"],
];
const SIZES = Array.from({ length: MOST_PLAYERS - 2 }, (_, at) => at + 3);

/** Calls `check` with each round's pairs, as the standings had their players before it. */
function simulate({ size, seed, rounds, absence = 0 }, check) {
  const random = seeded(size * 1000 + seed);
  const players = Array.from({ length: size }, (_, at) => ({ key: `p${at}`, name: "" }));
  const [results, byes] = [[], []];
  for (let round = 1; round <= rounds; round++) {
    const here = standingsOf(players, results, byes)
      .filter(() => random() >= absence)
      .map((entrant) => ({ ...entrant, lot: random() }))
      .sort((a, b) => a.lot - b.lot);
    const { pairs, bye } = pairRound(here);
    const find = (key) => here.find((entrant) => entrant.key === key);
    const where = `${size} players, seed ${seed}, round ${round}`;
    check({ here, pairs: pairs.map((pair) => pair.map(find)), bye: find(bye), round, where });
    byes.push(bye);
    for (const pair of pairs)
      results.push({ pair, outcomes: OUTCOMES[Math.floor(random() * 3)], scores: [0, 0] });
  }
}

function forEverySize(seeds, options, check) {
  for (const size of SIZES)
    for (let seed = 0; seed < seeds; seed++) simulate({ size, seed, ...options(size) }, check);
}

test("whoever is here plays once or sits out, and the byes go round", () => {
  for (const absence of [0, 0.2]) {
    const options = () => ({ rounds: MOST_ROUNDS, absence });
    forEverySize(1, options, ({ here, pairs, bye, where }) => {
      const keys = (entrants) => entrants.map(({ key }) => key).sort();
      assert.deepEqual(keys([...pairs.flat(), ...(bye ? [bye] : [])]), keys(here), where);
      assert.equal(Boolean(bye), here.length % 2 === 1, where);
      if (bye) assert.equal(bye.byes, Math.min(...here.map(({ byes }) => byes)), where);
      for (const [first, second] of pairs) assert.ok(first.starts <= second.starts, where);
    });
  }
});

test("nobody meets twice while each has met fewer than half of the others", () => {
  const options = (size) => ({ rounds: size <= 4 ? 3 : Math.min(Math.floor(size / 2), 10) });
  forEverySize(3, options, ({ pairs, where }) => {
    for (const [a, b] of pairs) assert.ok(!a.opponents.includes(b.key), where);
  });
});

test("in a lesson's four rounds, nobody starts three times more or less often than not", () => {
  const options = () => ({ rounds: 4 });
  forEverySize(10, options, ({ pairs, where }) => {
    for (const [first, second] of pairs) assert.ok(first.starts < 2 && second.starts > -2, where);
  });
});

test("like scores meet: no two pairs would be closer for swapping into new games", () => {
  const gap = (a, b) => Math.abs(a.points - b.points);
  const areFree = (a, b) => !a.opponents.includes(b.key) && a.starts * b.starts < 4;
  const options = () => ({ rounds: 4 });
  forEverySize(5, options, ({ pairs, where }) => {
    const ranked = pairs.map((pair) => [...pair].sort((a, b) => b.points - a.points));
    ranked.forEach(([leader, partner], at) => {
      for (const [c, d] of ranked.slice(at + 1).flatMap((it) => [it, [...it].reverse()])) {
        const couldSwap = areFree(leader, c) && areFree(partner, d) && areFree(leader, partner);
        const isCloser = gap(leader, c) < gap(leader, partner) && gap(partner, d) < gap(c, d);
        assert.ok(!(couldSwap && isCloser), where);
      }
    });
  });
});

test("a latecomer plays at once, although last in the standings", () => {
  const entrant = (key, points, opponents) => ({ key, points, opponents, starts: 0, byes: 0 });
  const { bye } = pairRound([entrant("a", 2, ["b"]), entrant("b", 0, ["a"]), entrant("c", 0, [])]);
  assert.equal(bye, "b");
});
