// The rating, and the steps that follow from it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createGame, deal } from "../../../web/engine/index.js";
import { nextOpponent, nextStep } from "../../../web/page/progress/next-step.js";
import { whyUnrated } from "../../../web/page/progress/rating.js";
import { bestChain, loadScale, peerOf, standingOf } from "../../../web/page/progress/standing.js";
import { simulate } from "./simulation.js";

const scale = await loadScale();
const OUTCOMES = { w: "won", d: "drawn", l: "lost" };

/** "1w 2l?" is a win against 1, and then a loss to 2 with help. */
const resultsOf = (games) =>
  [...games.matchAll(/(\d+)(\w)(\??)/g)].map(([, strength, outcome, helped], ended) => ({
    strength: Number(strength),
    outcome: OUTCOMES[outcome],
    helped: Boolean(helped),
    ended,
    start: "6x6 general once",
  }));
const after = (games) => standingOf(resultsOf(games), scale);
const ratingAfter = (games) => after(games).rated.at(-1)?.rating;

for (const strength of [3, 6, 9]) {
  test(`a player as strong as opponent ${strength} is rated within one of it after 20 games`, (t) => {
    const players = 400;
    const { likened, between } = simulate(strength, players);
    t.diagnostic(`likened to it or a neighbour: ${likened}; between the neighbours: ${between}`);
    assert.ok(likened >= 0.9);
    // Nine in ten, less two standard errors of a sample of this size.
    assert.ok(between >= 0.9 - 2 * Math.sqrt((0.9 * 0.1) / players));
  });
}

test("only the usual rules, from an empty board of 6x6 or more, are rated", async () => {
  const why = async (source, rest) => {
    const start = source && (await createGame(source)).state.record;
    return whyUnrated({ strength: 12, outcome: "drawn", helped: false, start, ...rest }, scale);
  };
  for (const start of ["6x6", "8x8 per-line", "26x26"]) assert.equal(await why(start), undefined);
  const unfair = ["3x3", "5x5", "26x1", "6x6 simple", "6x6 diagonals=off", "6x6 word=OSO"];
  for (const start of [...unfair, await deal({ columns: 6, rows: 6 })]) {
    assert.equal(await why(start), "rules", start);
  }
  assert.equal(await why("6x6", { helped: true }), "helped");
  const late = { helped: true, helpedLate: true };
  assert.equal(await why("6x6", { ...late, outcome: "lost" }), undefined);
  assert.equal(await why("6x6", { ...late, outcome: "won" }), "helped");
  assert.equal(await why(undefined), "rules");
  assert.equal(await why(undefined, { outcome: "won" }), undefined);
});

test("a win never lowers the rating, a loss never raises it, and help leaves it alone", () => {
  for (const past of ["1w", "1l", "1w 2w 4w 8l", "5w 5l ".repeat(10), "1l ".repeat(30)]) {
    const before = ratingAfter(past);
    for (const strength of [1, 6, 12]) {
      assert.ok(ratingAfter(`${past} ${strength}w`) >= before);
      assert.ok(ratingAfter(`${past} ${strength}l`) <= before);
      assert.equal(ratingAfter(`${past} ${strength}w?`), before);
    }
  }
  assert.equal(ratingAfter("1w?"), undefined);
  assert.equal(ratingAfter("1l ".repeat(30)), 100);
});

test("once it has settled, an even game moves the rating by 16", () => {
  const even = "1d ".repeat(20);
  assert.deepEqual([even, `${even} 1w`, `${even} 1l`].map(ratingAfter), [400, 416, 384]);
});

test("20,000 results give one rating, in whatever order they are stored", () => {
  const results = resultsOf("7w 7l ".repeat(10_000));
  const { rated } = standingOf(results, scale);
  assert.equal(rated.length, 20_000);
  assert.ok(Math.abs(rated.at(-1).rating - scale.opponents[6]) <= 16);
  assert.deepEqual(standingOf([...results].reverse(), scale).rated, rated);
});

test("wins alone, or losses alone, liken the player to nobody", () => {
  for (const games of ["", "12l", "12l 1w?", "1w 2w"])
    assert.equal(peerOf(after(games)), undefined, games);
  assert.deepEqual(
    ["1d", "9w 9l ".repeat(10)].map((games) => peerOf(after(games))),
    [1, 9],
  );
});

test("the best chain is one taken without help", () => {
  assert.equal(bestChain([{ chain: 4 }, { chain: 9, helped: true }, {}]), 4);
});

test("a win leads up, by leaps until the first loss, and a loss may lead down", () => {
  const cases = [
    ["", 1],
    ["1w", 2],
    ["1w 2w", 4],
    ["1w 2w 4w", 8],
    ["1w 2w 4w 8w", 9],
    ["1w 2w?", 3],
    ["1w 2l", 2],
    ["1w 2l 2l 2l", 1],
    ["1l", 1],
    ["12w", 12],
    ["9d", 9],
    [`${"9w 9l ".repeat(10)} 1w`, 9],
    ["12l", 1],
    ["12l 12l?", 1],
    [`${"9w 9l ".repeat(10)} 5l? 5l?`, 4],
    ["5l?", 5],
    ["5l? 4w? 5l?", 4],
  ];
  for (const [games, next] of cases) assert.equal(nextOpponent(after(games)), next, games);
});

test("where the opponent stays, a loss leads to the review if close, or else to a lesson", async () => {
  const cases = [
    ["3x1 Sa1 Ob1 Sc1", 0, undefined],
    ["3x1 Sa1 Ob1 Sc1", 1, "review"],
    ["7x1 Ob1 Od1 Of1 Sa1 Sc1 Se1 Sg1", 1, "lesson"],
    ["6x1 Sd1 Sa1 Sf1 Oe1 Sc1 Ob1", 0, "review"],
    ["3x1 Oa1 Ob1 Oc1", 0, undefined],
    ["6x6 simple Sa1 Ob1 Sc1", 1, "lesson"],
    ["4x1 simple Sa1 Ob1 Sc1", 1, "review"],
    ["6x6 Sa1 resigned=1", 0, undefined],
  ];
  for (const [record, player, kind] of cases) {
    const { state } = await createGame(record);
    assert.equal(nextStep(state, { player, strength: 5 }, 5)?.kind, kind, record);
  }
});
