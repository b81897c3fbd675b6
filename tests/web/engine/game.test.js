import assert from "node:assert/strict";
import test from "node:test";
import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { createGame } from "../../../web/engine/index.js";
import { readRecordTable } from "../support/data.js";
import { evaluate } from "../support/process.js";

function assertDeeplyFrozen(value) {
  assert.ok(Object.isFrozen(value));
  if (value && typeof value === "object") Object.values(value).forEach(assertDeeplyFrozen);
}

test("a move gives its lines, and the state and record follow", async () => {
  const game = await createGame("3x3 general once Sa1 Ob1");
  const line = { player: 0, cells: ["a1", "b1", "c1"] };
  assert.deepEqual(game.play("sC1"), { move: "Sc1", number: 3, player: 0, lines: [line] });
  assert.equal(game.record, "3x3 general once Sa1 Ob1 Sc1");
  assert.deepEqual(game.state, {
    record: "3x3 general once Sa1 Ob1 Sc1",
    columns: 3,
    rows: 3,
    mode: "general",
    bonus: "once",
    players: 2,
    word: "SOS",
    diagonals: true,
    board: ["SOS", "...", "..."],
    moves: ["Sa1", "Ob1", "Sc1"],
    scores: [1, 0],
    lines: [line],
    mover: 0,
    turns: 1,
    extraTurn: true,
    settled: false,
    over: false,
    winners: [],
    draw: false,
    resigned: null,
    standing: [],
  });
});

test("the state of a drawn game under house rules", async () => {
  const { state } = await createGame(
    "3x1 simple per-line players=3 word=OSO diagonals=off Sa1 Ob1 Sc1",
  );
  assert.deepEqual(state, {
    record: "3x1 simple per-line players=3 word=OSO diagonals=off Sa1 Ob1 Sc1",
    columns: 3,
    rows: 1,
    mode: "simple",
    bonus: "per-line",
    players: 3,
    word: "OSO",
    diagonals: false,
    board: ["SOS"],
    moves: ["Sa1", "Ob1", "Sc1"],
    scores: [0, 0, 0],
    lines: [],
    mover: null,
    turns: 0,
    extraTurn: false,
    settled: true,
    over: true,
    winners: [0, 1, 2],
    draw: true,
    resigned: null,
    standing: [],
  });
});

test("snapshots are frozen, and stay as they were", async () => {
  const game = await createGame("5x1 per-line Sa1 Ob1 Se1 Od1");
  const { state, history } = game;
  assert.equal(game.state, state);
  const result = game.play("Sc1");
  assert.equal(result.lines.length, 2);
  assertDeeplyFrozen(game.state);
  assertDeeplyFrozen(game.history);
  assert.deepEqual([state.moves.length, history.length], [4, 4]);
  assert.deepEqual(game.history, [...history, result]);

  game.undo();
  assert.deepEqual([game.state, game.history], [state, history]);
});

test("at(n) is the state that the game had after n moves, and changes nothing", async () => {
  const game = await createGame("7x1 per-line");
  const states = [game.state];
  for (const move of ["Sa1", "Ob1", "Se1", "Od1", "Sc1", "Of1", "Sg1"]) {
    game.play(move);
    states.push(game.state);
  }
  for (const [count, state] of states.entries()) assert.deepEqual(game.at(count), state);
  assertDeeplyFrozen(game.at(5));
  assert.equal(game.at(2).record, "7x1 general per-line Sa1 Ob1");
  for (const count of [-1, 8, 1.5, "1", undefined]) {
    assert.throws(() => game.at(count), { code: "bad-argument" });
  }
  assert.equal(game.state, states.at(-1));
});

test("a game continues the records of its own earlier positions only", async () => {
  const game = await createGame("12x12 players=3 Sa12 Ob2");
  for (const [record, continued] of [
    ["12X12 players=3", true],
    ["#12x12,players=3,Sa12,Ob2", true],
    ["12x12", false],
    ["12x12 players=3 Sa1", false],
    ["12x12 players=3 Ob2 Sa12", false],
    ["12x12 players=3 Sa12 Ob2 Sc3", false],
  ]) {
    assert.equal(game.continues(record), continued, record);
  }
  assert.throws(() => game.continues("12x12 Sz1"), { code: "off-board" });
});

test("a full 26x26 board loads with the history that playing it gave", async () => {
  const game = await createGame("26x26");
  const results = [];
  for (const [column, name] of [..."abcdefghijklmnopqrstuvwxyz"].entries()) {
    for (let row = 1; row <= 26; row++) results.push(game.play(`${"SO"[column % 2]}${name}${row}`));
  }
  const loaded = await createGame(game.record);
  assert.deepEqual(loaded.history, results);
  // Each of 12 inner columns of O has 26 lines across and 24 on each diagonal.
  assert.equal(loaded.state.lines.length, 12 * (26 + 2 * 24));
});

test("a refused move names its cause and changes nothing", async () => {
  const game = await createGame("3x1 Sa1");
  const { state } = game;
  for (const [move, code] of [
    ["Oa1", "cell-taken"],
    ["Sd1", "off-board"],
  ]) {
    assert.throws(() => game.play(move), { name: "SosError", code, word: move, moveNumber: 2 });
  }
  assert.throws(() => game.play('"\\é'), { code: "bad-word", word: '"\\é' });
  assert.throws(() => game.play("S".repeat(1e6)), { code: "bad-word" });
  assert.deepEqual(game.state, state);

  game.undo();
  assert.throws(() => game.undo(), { code: "nothing-to-undo" });
});

test("the sample records read as they do natively", async () => {
  for (const [bytes, record, scores, result] of readRecordTable("records-accepted.tsv")) {
    const game = await createGame(bytes);
    const { over, draw } = game.state;
    const outcome = over ? (draw ? "drawn" : "won") : "playing";
    assert.deepEqual([game.record, game.state.scores.join("-"), outcome], [record, scores, result]);
    const text = bytes.toString();
    if (Buffer.from(text).equals(bytes)) assert.equal((await createGame(text)).record, record);
  }
});

test("the sample faults are refused with their word and move", async () => {
  for (const [bytes, code, word, move] of readRecordTable("records-refused.tsv")) {
    const expected = { code, word: word || undefined, moveNumber: Number(move) || undefined };
    await assert.rejects(createGame(bytes), expected, `${bytes}`);
  }
});

test("bytes come as a buffer or any view of one, also from another realm", async () => {
  const padded = new TextEncoder().encode("??4x4 Sa1??");
  for (const source of [
    padded.subarray(2, 9),
    padded.buffer.slice(2, 9),
    new DataView(padded.buffer, 2, 7),
    runInNewContext("Uint8Array.from('4x4 Sa1', (c) => c.charCodeAt(0)).buffer"),
  ]) {
    assert.equal((await createGame(source)).record, "4x4 general once Sa1");
  }
});

test("64 KiB is read, and a byte more is refused", async () => {
  const longest = "4x4".padEnd(65536);
  assert.equal((await createGame(longest)).record, "4x4 general once");
  for (const source of [`${longest} `, `${longest}😀`, new Uint8Array(1e7)]) {
    await assert.rejects(createGame(source), { code: "too-large" });
  }
});

test("a disposed game gives errors, and may be disposed again", async () => {
  const game = await createGame("4x4 Sa1");
  const searching = game.bestMove({ strength: 2 });
  assert.ok(game.state && game.record && game.history);
  game.dispose();
  const successor = await createGame("5x5");
  game.dispose();

  const disposed = { code: "disposed" };
  for (const name of ["state", "record", "history"]) assert.throws(() => game[name], disposed);
  assert.throws(() => game.play("Sb1"), disposed);
  assert.throws(() => game.undo(), disposed);
  await assert.rejects(game.bestMove(), disposed);
  await assert.rejects(game.solve(), disposed);
  assert.match(await searching, /^[SO][a-d][1-4]$/);
  assert.equal(successor.record, "5x5 general once");
});

test("any value in any argument gives a result or a refusal, never a trap", async () => {
  const game = await createGame("3x1 Sa1");
  const anything = fc.oneof(
    fc.anything({ withBigInt: true, withTypedArray: true, withNullPrototype: true }),
    fc.constantFrom(Symbol("odd"), () => {}, new EventTarget(), { throwIfAborted() {} }),
  );
  const option = fc.constantFrom("strength", "seed", "ms", "signal", "all");
  const property = fc.asyncProperty(anything, option, async (value, name) => {
    const outcomes = await Promise.allSettled([
      createGame(value),
      (async () => game.play(value))(),
      game.bestMove(value),
      game.bestMove({ [name]: value }),
      game.solve({ [name]: value }),
    ]);
    for (const { reason } of outcomes.filter(({ status }) => status === "rejected")) {
      assert.match(
        reason.code ?? reason.stack,
        /^bad-(argument|size|word|rules|start|link|encoding)$/,
      );
    }
    assert.equal(game.record, "3x1 general once Sa1");
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

test("running out of memory is a refusal, and forgotten games give theirs back", async () => {
  const printed = await evaluate(
    `import { createGame } from "./web/engine/index.js";
    let games = [];
    try {
      for (;;) games.push(await createGame("26x26"));
    } catch (error) {
      console.log(error.code, error.message.includes("dispose()"), games.length > 2700, games[0].play("Sa1").move);
    }
    games = [];
    while (!(await createGame("26x26").catch(() => null))) {
      gc();
      await new Promise(setImmediate);
    }
    console.log("recovered");`,
    { flags: ["--expose-gc"], timeout: 60_000 },
  );
  assert.equal(printed, "no-memory true true Sa1\nrecovered\n");
});
