import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { createGame, deal, findLink, recordOf, writeLink } from "../../../web/engine/index.js";

test("rules make the record that the engine writes", async () => {
  assert.equal(await recordOf({ columns: 6, rows: 5 }), "6x5 general once");
  const rules = "10x7 simple per-line players=3 word=OSO diagonals=off";
  assert.equal(await recordOf((await createGame(`${rules} Sj7`)).state), rules);
  await assert.rejects(recordOf({ columns: 27, rows: 5 }), { code: "bad-size" });
  await assert.rejects(recordOf({ columns: 6, rows: 5, players: 7 }), { code: "bad-rules" });
});

test("a start is made from any state, and undo stops there", async () => {
  const played = await createGame("7x1 per-line Sa1 Ob1 Se1 Od1 Og1 Sc1");
  const record = await recordOf(played.state, played.state);
  assert.equal(record, "7x1 general per-line start=SOSOS-O mover=2 scores=0-2 turns=2");
  const game = await createGame(`${record} Sf1`);
  const standing = played.state.lines.map(({ cells }) => cells);
  const start = { ...played.state, record, standing, moves: [], lines: [], extraTurn: false };
  assert.deepEqual(game.at(0), start);
  assert.equal(game.continues("7x1 per-line"), false);
  assert.match(await recordOf(game.state, game.state), /start=SOSOSSO scores=0-2$/);
  game.undo();
  assert.throws(() => game.undo(), { code: "nothing-to-undo" });

  const refusal = { code: "bad-start", word: "S.", message: /row 2/ };
  await assert.rejects(recordOf({ columns: 3, rows: 2 }, { board: ["...", "S."] }), refusal);
});

test("a deal follows its rules and seed, and can be cancelled", async () => {
  const rules = { columns: 6, rows: 5, word: "OSO" };
  const record = await deal(rules, { seed: 7 });
  assert.match(record, /^6x5 general once word=OSO start=[-SO/]{34}$/);
  assert.equal((await (await createGame(record)).solve()).value, 0);
  assert.equal(await deal(rules, { seed: 7 }), record);
  assert.notEqual(await deal(rules), await deal(rules));
  await assert.rejects(deal(rules, { signal: AbortSignal.abort() }), { name: "AbortError" });
  await assert.rejects(deal(rules, { seed: 0.5 }), { code: "bad-argument" });
});

test("a link is found and named, whether or not its game is sound", async () => {
  for (const [text, name] of [
    ["4x4 Sa1", undefined],
    ["4x4 Sa1\n# rematch of #3x3", undefined],
    ["# a comment", undefined],
    ["https://example.org/", undefined],
    ["#simple,4x4,Sa1", "game"],
    ["https%3A%2F%2Fexample.org%2F%234x4%2CSa1", "game"],
    ["Your turn: https://example.org/#4x4,Sa1,Oa1 good luck", "game"],
    ["#puzzle=simple,7x1", "puzzle"],
    ["#puzzle=banana", "puzzle"],
    ["#lessons", "lessons"],
    ["Start at https://example.org/#lessons, I would say", "lessons"],
  ]) {
    assert.equal((await findLink(text))?.name, name, text);
  }
});

const PAGE = "https://example.org/sos/";
const RECORD = "4x2 general per-line players=3 word=OSO start=S--O/---- scores=1-0-2 Sd2 Ob1";

test("a written link gives back its name, game and payload, in any message", async () => {
  const message = fc.string({ unit: "grapheme" }).filter((text) => !/#|%23/.test(text));
  const parts = [fc.stringMatching(/^[a-z]{1,15}$/), fc.uint8Array(), message, message];
  const property = fc.asyncProperty(...parts, async (name, payload, before, after) => {
    const fragment = await writeLink(RECORD, { name, payload });
    assert.match(fragment, /^#[a-z]+(-[A-Za-z0-9]+)+$/);
    const text = `${before}${PAGE}${fragment}${after}`;
    assert.deepEqual(await findLink(text), { name, payload });
    assert.equal((await createGame(text)).record, RECORD);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a written link may be percent-encoded, or broken over lines", async () => {
  const payload = new Uint8Array(8192).map((_, index) => index * 7);
  const link = PAGE + (await writeLink(RECORD, { payload }));
  for (const text of [encodeURIComponent(link), link.replace(/.{72}/g, "$&\r\n> ")]) {
    assert.deepEqual(await findLink(text), { name: "game", payload });
    assert.equal((await createGame(text)).record, RECORD);
  }
});

test("a link that is cut anywhere, or has any character changed, is refused", async () => {
  const fragment = await writeLink(RECORD, { payload: Uint8Array.of(1, 2, 3) });
  for (let at = 2; at < fragment.length; at++) {
    const cut = PAGE + fragment.slice(0, at);
    for (const text of [cut, `Your turn: ${cut} good luck`, `${cut}u${fragment.slice(at + 1)}`]) {
      await assert.rejects(createGame(text), { code: "bad-link" }, text);
      assert.equal((await findLink(text)).payload.length, 0);
    }
  }
});

test("a link's name and payload are checked", async () => {
  for (const options of [
    { name: "" },
    { name: "Game" },
    { payload: "text" },
    { payload: new Uint8Array(8193) },
  ]) {
    await assert.rejects(writeLink(RECORD, options), { code: "bad-argument" });
  }
});

test("the lines of a start position stand apart from those that are scored", async () => {
  const { standing, lines } = (await createGame("5x1 start=SOSO- Se1")).state;
  assert.deepEqual(standing, [["a1", "b1", "c1"]]);
  assert.deepEqual(lines, [{ player: 0, cells: ["c1", "d1", "e1"] }]);
});
