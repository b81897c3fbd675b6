// The computer's pace, on a mock clock, against an engine that answers at once.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Computer } from "../../../web/board/model/computer.js";

const { setImmediate: unmocked } = globalThis;
const settle = () => new Promise(unmocked);

/** Lets `seat` play a chain of `length` moves. Returns each move's time, and its search's options. */
async function playChain(t, length, seat, seed) {
  t.mock.timers.enable();
  const moves = [];
  let options;
  const game = { bestMove: async (given) => (options = given) };
  for (let made = 0; made < length; made++) {
    let played = false;
    const computer = new Computer(() => (played = true), assert.ifError);
    const timeline = {
      game,
      state: { extraTurn: made > 0 },
      history: Array(made).fill({ player: 0 }),
    };
    computer.thinkAbout({ timeline, seat: { kind: "computer", ...seat }, seed });
    let ms = 0;
    for (await settle(); !played; await settle()) {
      t.mock.timers.tick(5);
      ms += 5;
    }
    moves.push({ ms, options });
  }
  t.mock.timers.reset();
  return moves;
}

test("a long chain starts slowly enough to follow, speeds up, and takes about 3 s", async (t) => {
  const times = (await playChain(t, 36, { strength: 6 })).map(({ ms }) => ms);
  assert.ok(times[0] >= 400);
  assert.deepEqual(
    times,
    [...times].sort((a, b) => b - a),
  );
  const total = times.reduce((sum, ms) => sum + ms);
  assert.ok(total > 2500 && total < 4000, `${total} ms`);
});

test("a seat's strength and seed reach its searches, which a chain cuts to its pace", async (t) => {
  const moves = await playChain(t, 3, { strength: 12 }, 7);
  assert.ok(moves.every(({ options }) => options.strength === 12 && options.seed === 7));
  assert.deepEqual(
    moves.map(({ ms, options }) => options.ms <= ms + 1),
    [false, true, true],
  );
});
