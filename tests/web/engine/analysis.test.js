// The C tests check what the analysis finds. These check how it reaches JavaScript.

import assert from "node:assert/strict";
import test from "node:test";
import { createGame } from "sos-board/engine";

const METHODS = ["hint", "analyse", "review"];

test("a position too large to solve gets facts, but no proof", async () => {
  const game = await createGame("26x26 word=OSO Oa1 Sb1 Ow26 Oz26");
  const analysis = await game.analyse({ ms: 0 });
  assert.equal(Object.keys(analysis.moves).length, 2 * (26 * 26 - 4));
  assert.deepEqual(analysis.moves.Oc1, { points: 1, offers: 0, setsUp: 0, outcome: null });
  assert.deepEqual([analysis.traps, analysis.exact], [["x26", "y26"], false]);
  const { exact, outcome, move } = await game.hint({ ms: 0 });
  assert.deepEqual([exact, outcome], [false, null]);
  assert.ok(move in analysis.moves);
});

test("three players get hints and facts, but no outcomes and no review", async () => {
  const game = await createGame("3x1 players=3 Sa1 Ob1");
  assert.deepEqual(await game.hint(), {
    move: "Sc1",
    reason: "scores",
    cells: ["a1", "b1", "c1"],
    value: 1,
    exact: false,
    outcome: null,
  });
  const { moves, exact } = await game.analyse();
  assert.deepEqual([moves.Sc1.points, moves.Sc1.outcome, exact], [1, null, false]);
  await assert.rejects(game.review(), { code: "two-players-only" });
});

test("a review reports as it works backwards, and can be stopped", async () => {
  const game = await createGame("7x7");
  while (!game.state.over) game.play(await game.bestMove({ strength: 6, seed: 1 }));
  const stop = new AbortController();
  const onProgress = (review) => review.positions.at(-1) && stop.abort(review);
  const { positions } = await game.review({ signal: stop.signal, onProgress }).catch((why) => why);
  const [first, second] = game.state.scores;
  assert.equal(positions.length, 50);
  assert.equal(positions[0], null);
  assert.deepEqual(positions[49], { outcome: first - second, exact: true, best: null, cost: 0 });
});

test("each can be cancelled, and refuses wrong options and a disposed game", async () => {
  for (const method of METHODS) {
    const game = await createGame("6x6 Sa1");
    const stop = new AbortController();
    const work = game[method]({ ms: Infinity, signal: stop.signal });
    stop.abort();
    await assert.rejects(work, { name: "AbortError" });
    for (const options of [7, { ms: -1 }, { signal: 1 }, { onProgress: 1 }]) {
      await assert.rejects(game[method](options), { code: "bad-argument" });
    }
    game.dispose();
    await assert.rejects(game[method](), { code: "disposed" });
  }
});

test("the last move is explained, also in a resigned game, unless there is none", async () => {
  const game = await createGame("7x1 simple");
  await assert.rejects(game.explain(), { code: "nothing-to-undo", message: /to explain/ });
  for (const move of ["Sa1", "Sd1", "Se1"]) game.play(move);
  const { reason, chain, quietMoves } = await game.explain();
  assert.deepEqual([reason, chain], ["last-quiet", []]);
  assert.deepEqual(
    quietMoves.map(({ player }) => player),
    [1, 0],
  );
  game.resign(1);
  assert.equal((await game.explain()).move, "Se1");
});

test("a finished game has no hint and no analysis", async () => {
  const game = await createGame("3x1 Sa1 Ob1 Sc1");
  await assert.rejects(game.hint(), { code: "game-over" });
  await assert.rejects(game.analyse(), { code: "game-over" });
});
