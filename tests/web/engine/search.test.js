import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import test from "node:test";
import { createGame } from "../../../web/engine/index.js";
import { runJob } from "../../../web/engine/jobs.js";
import { search } from "../../../web/engine/search.js";
import { ENDLESS } from "../support/data.js";
import { evaluate } from "../support/process.js";

test("bestMove chooses for the position at the call, and does not play", async () => {
  const game = await createGame("3x1 Sa1 Ob1");
  const choice = game.bestMove();
  game.undo();
  assert.equal(await choice, "Sc1");
  assert.equal(game.record, "3x1 general once Sa1");
});

test("a seed repeats a move, and with none the moves vary", async () => {
  const game = await createGame("8x8");
  const choose = (options) =>
    Promise.all(Array.from({ length: 20 }, () => game.bestMove({ strength: 6, ...options })));
  const seeded = [...(await choose({ seed: 7 })), ...(await choose({ seed: 7 + 2 ** 32 }))];
  assert.equal(new Set(seeded).size, 1);
  assert.ok(new Set(await choose()).size > 1);
});

test("below the top strength the clock changes no move", async () => {
  const game = await createGame("6x6 Sa1 Sd1 Sf2 Sa4 Sd4 Sc6 Sf5 Of1 Oa6 Se3");
  const choose = (options) =>
    Promise.all([1, 2, 3, 4].map((seed) => game.bestMove({ seed, ...options })));
  const patient = await choose({ strength: 11 });
  assert.deepEqual(await choose({ strength: 11, ms: 0 }), patient);
  assert.notDeepEqual(await choose({ strength: 1 }), patient);
});

test("solve gives the value, and with `all` that of every move", async () => {
  const game = await createGame("3x1 Sa1 Ob1");
  assert.deepEqual(await game.solve(), { value: 1, move: "Sc1" });
  const values = { Sc1: 1, Oc1: 0 };
  assert.deepEqual(await game.solve({ all: true }), { value: 1, move: "Sc1", values });
});

test("out of time, solve gives null and bestMove still a legal move", async () => {
  const game = await createGame(ENDLESS);
  assert.equal(await game.solve({ ms: 5 }), null);
  assert.equal(game.play(await game.bestMove({ ms: 0 })).number, 1);
});

test("searches that cannot be made are refused", async () => {
  const over = await createGame("3x1 Sa1 Ob1 Sc1");
  await assert.rejects(over.bestMove(), { code: "game-over" });
  const game = await createGame("4x4 players=3");
  await assert.rejects(game.solve(), { code: "two-players-only" });
  const wrong = {
    level: [3],
    strength: [0, 13, 2.5, "3", null],
    seed: [0.5, "1"],
    ms: [-1, Number.NaN],
    signal: [{}],
  };
  for (const [name, values] of Object.entries(wrong)) {
    for (const value of values) {
      const expected = { code: "bad-argument", message: new RegExp(`^${name} must be`) };
      await assert.rejects(game.bestMove({ [name]: value }), expected);
    }
  }
  await assert.rejects(game.bestMove({ strength: 1, ms: -1 }), { message: /^ms must be/ });
  await assert.rejects(game.bestMove({ level: 0 }), { message: /strengths 2, 6, 8, 9 and 12/ });
});

test("an aborted search rejects with the reason, and leaves no listener", async () => {
  const game = await createGame(ENDLESS);
  const reason = new Error("enough");
  await assert.rejects(game.bestMove({ signal: AbortSignal.abort(reason) }), reason);

  const controller = new AbortController();
  const endless = game.solve({ signal: controller.signal });
  await game.bestMove({ strength: 2, signal: controller.signal });
  controller.abort(reason);
  await assert.rejects(endless, reason);
  assert.deepEqual(getEventListeners(controller.signal, "abort"), []);
});

test("a job reports its progress", async () => {
  const controller = new AbortController();
  const counts = [];
  const onProgress = ({ nodes }) => counts.push(nodes) === 2 && controller.abort();
  const request = { kind: "search", record: ENDLESS, args: [1, 5, 0, 0, 0], ms: Infinity };
  const job = runJob(request, { signal: controller.signal, onProgress });
  await assert.rejects(job, { name: "AbortError" });
  assert.ok(counts[1] > counts[0], `${counts}`);
});

test("a node limit ends a search at the same point every time", async () => {
  const limited = () => search(ENDLESS, "solve", { seed: 1, nodeLimit: 20_000 });
  const report = await limited();
  assert.deepEqual([report.done, report.exact, report.nodes >= 20_000], [true, false, true]);
  assert.deepEqual(await limited(), report);
});

test("a crowd of searches all get their moves, the same as each would alone", async () => {
  const stop = new AbortController();
  const endless = Array.from({ length: 10 }, () => search(ENDLESS, "solve", stop).catch(() => {}));
  await search(ENDLESS, "solve", { nodeLimit: 30_000 });
  const choose = async (seed) =>
    (await search(["6x5", "26x26"][seed % 2], "move", { strength: 9, seed })).move;
  const seeds = [...Array(16).keys()];
  const together = await Promise.all(seeds.map(choose)).finally(() => stop.abort());
  await Promise.all(endless);
  for (const seed of seeds) assert.equal(await choose(seed), together[seed]);
});

test("in Node, timers run during a search, and the process ends by itself", async () => {
  const printed = await evaluate(
    `import { createGame } from "./web/engine/index.js";
    const game = await createGame("${ENDLESS}");
    await game.bestMove({ strength: 2 });
    await game.solve({ signal: AbortSignal.timeout(100) }).catch((error) => console.log(error.name));`,
    { timeout: 60_000 },
  );
  assert.equal(printed, "TimeoutError\n");
});
