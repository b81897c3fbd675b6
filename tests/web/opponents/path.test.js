// What the path decides, apart from the page that shows it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createGame } from "../../../web/engine/index.js";
import { opponentName, STRENGTHS } from "../../../web/page/opponents/cast.js";
import { guidance } from "../../../web/page/opponents/guide.js";
import { nextStep } from "../../../web/page/opponents/next-step.js";
import { CODES, wordsIn } from "../support/languages.js";

const result = (strength, outcome) => ({ strength, outcome, helped: false, ended: 1 });

const THREE_NIL = "7x1 Ob1 Od1 Of1 Sa1 Sc1 Se1 Sg1";
const ONE_NIL = "3x1 Sa1 Ob1 Sc1";

test("the end of a game suggests the step that fits", async () => {
  const stronger = (strength) => ({ kind: "stronger", strength });
  const cases = [
    [ONE_NIL, 0, 1, [], stronger(2)],
    [ONE_NIL, 0, 1, [result(2, "won"), result(3, "lost")], stronger(3)],
    [ONE_NIL, 0, 11, [result(12, "won")], stronger(12)],
    [ONE_NIL, 0, 12, [], { kind: "top" }],
    [ONE_NIL, 1, 5, [result(5, "lost")], { kind: "review" }],
    [THREE_NIL, 1, 5, [], { kind: "lesson" }],
    [THREE_NIL, 1, 5, [result(4, "won"), result(5, "lost")], { kind: "easier", strength: 4 }],
    [THREE_NIL, 1, 5, [result(5, "won"), result(5, "lost")], { kind: "lesson" }],
    [THREE_NIL, 1, 1, [result(1, "lost")], { kind: "lesson" }],
    ["6x1 Sd1 Sa1 Sf1 Oe1 Sc1 Ob1", 0, 5, [], { kind: "review" }],
    ["3x1 Oa1 Ob1 Oc1", 0, 5, [], undefined],
    ["6x6 simple Sa1 Ob1 Sc1", 1, 5, [], { kind: "lesson" }],
    ["4x1 simple Sa1 Ob1 Sc1", 1, 5, [], { kind: "review" }],
  ];
  for (const [record, player, strength, earlier, expected] of cases) {
    const { state } = await createGame(record);
    assert.ok(state.over, record);
    assert.deepEqual(nextStep(state, { player, strength }, earlier), expected, record);
  }
});

test("the first game says each thing when it applies, and then falls silent", async () => {
  const cases = [
    ["Sa1 Sf6", { key: "guide.watch" }],
    ["Sa1 Ob1", { key: "guide.point", move: "Sc1" }],
    ["Sa1 Ob1 Sc1", { key: "guide.again" }],
    ["Sa1 Ob1 Sc1 Sf6 Sf5", undefined],
    ["Sa1 Ob1 Sc1 Sa3 Oa2 Sf6", { key: "guide.theirs" }],
    ["Sa1 Ob1 Sc1 Sa3 Oa2 Sf6 Sf5 Se6", undefined],
  ];
  for (const [moves, expected] of cases) {
    const game = await createGame("6x6 diagonals=off");
    const history = moves.split(" ").map((move) => game.play(move));
    assert.equal(game.state.mover, 0, moves);
    const effects = (await game.analyse({ ms: 0 })).moves;
    assert.deepEqual(guidance(history, 0, effects), expected, moves);
  }
});

test("every opponent has its own name, and its own line in every language", async () => {
  assert.equal(new Set(STRENGTHS.map(opponentName)).size, 12);
  for (const code of CODES) {
    const words = await wordsIn(code);
    const lines = STRENGTHS.map((strength) => words[`opponent.${strength}`]);
    assert.equal(new Set(lines.filter(Boolean)).size, 12);
  }
});
