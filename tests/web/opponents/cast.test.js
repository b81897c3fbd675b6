// The opponents' words, faces and colours, apart from the page that shows them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createGame } from "../../../web/engine/index.js";
import { opponentName, STRENGTHS, strokesOf } from "../../../web/page/opponents/cast.js";
import { guidance } from "../../../web/page/opponents/guide.js";
import { moodOf } from "../../../web/page/opponents/mood.js";
import { CODES, wordsIn } from "../support/languages.js";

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

test("every opponent has its own name, and its own lines in every language", async () => {
  assert.equal(new Set(STRENGTHS.map(opponentName)).size, 12);
  for (const code of CODES) {
    const words = await wordsIn(code);
    const lines = STRENGTHS.flatMap((strength) =>
      ["", ".hello", ".wins", ".loses"].map((part) => words[`opponent.${strength}${part}`]),
    );
    assert.equal(new Set(lines.filter(Boolean)).size, 48, code);
  }
});

test("a face follows the game", async () => {
  const cases = [
    ["6x6", ["thinking", "calm"]],
    ["6x6 Sa1 Ob1 Sc1", ["glad", "worried"]],
    ["6x6 Sa1 Ob1 Sc1 Sf6", ["calm", "thinking"]],
    ["7x2 Ob1 Od1 Of1 Sa1 Sc1 Se1 Sg1 Sa2", ["glad", "thinking"]],
    ["7x2 Ob1 Od1 Of1 Sa1 Sc1 Se1 Sg1 Sa2 Sb2", ["thinking", "worried"]],
    ["3x1 Sa1 Ob1 Sc1", ["glad", "sad"]],
    ["3x1 Oa1 Ob1 Oc1", ["calm", "calm"]],
    ["6x6 Sa1 Ob1 Sc1 resigned=1", ["sad", "glad"]],
  ];
  for (const [record, moods] of cases) {
    const { state } = await createGame(record);
    assert.deepEqual([moodOf(state, 0), moodOf(state, 1)], moods, record);
  }
  const faces = STRENGTHS.flatMap((strength) =>
    ["calm", "thinking", "glad", "worried", "sad"].map((mood) => strokesOf(strength, mood)),
  );
  assert.equal(new Set(faces.map((strokes) => JSON.stringify(strokes))).size, 60);
});

test("every opponent's colour can be read in both themes, and is far from the player's blue", () => {
  const tokens = readFileSync("web/page/styles/tokens.css", "utf8");
  for (const theme of [1, 2]) {
    const colour = (name) =>
      new RegExp(`--${name}: light-dark\\(#(\\w+), #(\\w+)\\)`)
        .exec(tokens)
        [theme].match(/../g)
        .map((byte) => Number.parseInt(byte, 16) / 255);
    const luminance = (name) => {
      const [red, green, blue] = colour(name).map((it) => ((it + 0.055) / 1.055) ** 2.4);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    const hue = (name) => {
      const [red, green, blue] = colour(name);
      return Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
    };
    const names = STRENGTHS.map((strength) => `opponent-${strength}`);
    assert.equal(new Set(names.map((name) => colour(name).join())).size, 12);
    for (const name of names) {
      for (const ground of ["paper", "ground"]) {
        const ratio = luminance(name) / luminance(ground);
        assert.ok(Math.max(ratio, 1 / ratio) >= 4.5, `${name} on ${ground}`);
      }
      assert.ok(Math.cos(hue(name) - hue("ink-1")) < 0.5, `${name} is within 60° of blue`);
    }
  }
});
