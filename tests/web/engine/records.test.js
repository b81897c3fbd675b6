import assert from "node:assert/strict";
import test from "node:test";
import { createGame, findLink, recordOf } from "../../../web/engine/index.js";

test("rules make the record that the engine writes", async () => {
  assert.equal(await recordOf({ columns: 6, rows: 5 }), "6x5 general once");
  const rules = "10x7 simple per-line players=3 word=OSO diagonals=off";
  assert.equal(await recordOf((await createGame(`${rules} Sj7`)).state), rules);
  await assert.rejects(recordOf({ columns: 27, rows: 5 }), { code: "bad-size" });
  await assert.rejects(recordOf({ columns: 6, rows: 5, players: 7 }), { code: "bad-rules" });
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
