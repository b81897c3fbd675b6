// The WASM build behaves as the native one does.

import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { createGame } from "../../../web/engine/index.js";
import { output } from "../support/process.js";

/** Rules, and every cell of their board in some order, each with a letter. */
const games = (longestSide) =>
  fc
    .tuple(fc.integer({ min: 3, max: longestSide }), fc.integer({ min: 1, max: longestSide }))
    .chain(([columns, rows]) => {
      const cells = Array.from(
        { length: columns * rows },
        (_, i) => `${String.fromCharCode(97 + (i % columns))}${Math.floor(i / columns) + 1}`,
      );
      const whole = { minLength: cells.length, maxLength: cells.length };
      return fc.record({
        rules: fc.tuple(
          fc.constant(`${columns}x${rows}`),
          fc.constantFrom("general once", "general per-line", "simple"),
          fc.constantFrom("", "", "players=3", "players=6"),
          fc.constantFrom("", "", "word=OSO", "diagonals=off"),
        ),
        order: fc.shuffledSubarray(cells, whole),
        letters: fc.array(fc.constantFrom("S", "O"), whole),
      });
    })
    .map(({ rules, order, letters }) => ({
      rules: rules.join(" "),
      moves: order.map((cell, i) => letters[i] + cell),
    }));

const sample = (longestSide, numRuns) =>
  fc.sample(games(longestSide), { seed: 1, numRuns, unbiased: true });

/** Plays a game out in WASM, and lists what stood after each move. */
async function playOut({ rules, moves }) {
  const game = await createGame(rules);
  const positions = [];
  for (const move of moves) {
    if (game.state.over) break;
    positions.push({ result: game.play(move), state: game.state, record: game.record });
  }
  return positions;
}

test("seeded games pass through the same states", async () => {
  const played = await Promise.all([...sample(8, 150), ...sample(26, 10)].map(playOut));
  const input = played.map((positions) => positions.at(-1).record).join("\n");
  const native = (await output(["build/native/native_states"], { input })).trim().split("\n");

  const positions = played.flatMap((game) => game.reverse());
  assert.equal(native.length, positions.length);
  for (const [index, { result, state, record }] of positions.entries()) {
    const { moves: _moves, lines: _lines, ...rest } = state;
    assert.deepEqual({ state: rest, result }, JSON.parse(native[index]), record);
  }
});

for (const player of ["--strength 2", "--strength 5", "--strength 9", "--strength 11"]) {
  test(`${player} makes the same moves, however little time it has`, async () => {
    const played = await Promise.all([...sample(7, 12), ...sample(26, 1)].map(playOut));
    const requests = played.flatMap((positions) =>
      [0.2, 0.6]
        .map((part) => positions[Math.floor(part * positions.length)])
        .filter(({ state }) => !state.over)
        .map(({ record }) => `position ${record}\ngo movetime 0\n`),
    );
    const options = [...player.split(" "), "--seed", "4000000000"];
    const [native, wasm] = await Promise.all(
      [
        ["build/sos", "engine", ...options],
        [process.execPath, "scripts/engine.js", ...options],
      ].map(async (engine) =>
        (await output(engine, { input: requests.join("") })).match(/^bestmove .*/gm),
      ),
    );
    assert.equal(native.length, requests.length);
    assert.deepEqual(wasm, native);
  });
}
