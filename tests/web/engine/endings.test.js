import assert from "node:assert/strict";
import test from "node:test";
import { createGame, writeLink } from "../../../web/engine/index.js";

const AHEAD = "4x2 general once Sa1 Ob1 Sc1";
const RESIGNED = `${AHEAD} resigned=1`;

test("whoever resigns loses, whatever the score and whoever is to move", async () => {
  for (const player of [0, 1]) {
    const game = await createGame(AHEAD);
    assert.equal(game.state.resigned, null);
    game.resign(player);
    const { record, resigned, over, winners, draw, mover, scores } = game.state;
    assert.equal(record, `${AHEAD} resigned=${player + 1}`);
    assert.deepEqual(
      [resigned, over, winners, draw, mover, scores],
      [player, true, [1 - player], false, null, [1, 0]],
    );
    assert.deepEqual((await createGame(await writeLink(record))).state, game.state);
  }
});

test("a resigned game refuses all that a finished one does", async () => {
  const game = await createGame(RESIGNED);
  const over = { code: "game-over" };
  for (const act of [() => game.play("Sd2"), () => game.resign(1), () => game.finish()]) {
    assert.throws(act, over);
  }
  for (const ask of ["bestMove", "solve", "hint", "analyse"])
    await assert.rejects(game[ask](), over);
  assert.deepEqual([game.record, game.legalMoves()], [RESIGNED, []]);
});

test("only one of two players can resign", async () => {
  const [pair, crowd] = [await createGame("4x4"), await createGame("4x4 players=3")];
  for (const player of [2, -1, 0.5, "0", undefined]) {
    assert.throws(() => pair.resign(player), { code: "bad-argument" });
  }
  assert.throws(() => crowd.resign(0), { code: "two-players-only" });
});

test("undo takes back a resignation, and no move with it", async () => {
  for (const record of [AHEAD, "4x4"]) {
    const game = await createGame(`${record} resigned=2`);
    game.undo();
    assert.deepEqual(game.state, (await createGame(record)).state);
  }
});

test("a resignation belongs to the last position, and nothing follows it", async () => {
  const game = await createGame(RESIGNED);
  assert.deepEqual(game.at(3), game.state);
  assert.deepEqual(game.at(2), (await createGame("4x2 Sa1 Ob1")).state);
  for (const record of ["4x2", AHEAD, RESIGNED]) assert.ok(game.continues(record), record);
  for (const record of [`${AHEAD} resigned=2`, `${AHEAD} Sd1`, "4x2 Sa1 resigned=1"]) {
    assert.ok(!game.continues(record), record);
  }
  assert.ok(!(await createGame(AHEAD)).continues(RESIGNED));
});

test("a review judges the moves of a resigned game as it would without the resignation", async () => {
  const [resigned, open] = [await createGame(RESIGNED), await createGame(AHEAD)];
  assert.deepEqual(await resigned.review(), await open.review());
});

test("a game is finished at once only when no line is left", async () => {
  const game = await createGame("5x1 Sa1 Ob1 Sc1");
  assert.throws(() => game.finish(), { code: "not-settled" });
  game.play("Oe1");
  assert.deepEqual(game.finish(), [{ move: "Sd1", number: 5, player: 1, lines: [] }]);
  assert.deepEqual([game.state.winners, game.state.scores], [[0], [1, 0]]);
});

test("the legal moves come in reading order, under either word", async () => {
  for (const word of ["SOS", "OSO"]) {
    const game = await createGame(`3x2 word=${word} Sa1 Sc1 Oa2 Ob2`);
    assert.deepEqual(game.legalMoves(), ["Sb1", "Ob1", "Sc2", "Oc2"]);
  }
  assert.equal((await createGame("26x26")).legalMoves().length, 2 * 26 * 26);
});
