// The order in which jobs are run, on a stand-in for the WASM whose jobs take a set number of steps.

import assert from "node:assert/strict";
import test from "node:test";
import { SosError } from "../../../web/engine/error.js";
import { createRunner } from "../../../web/engine/runner.js";

const MIB = 2 ** 20;

/** Runs jobs, numbered from 1, to their end. `onStep` may throw, or send further orders. */
async function runAll(requests, onStep = () => {}) {
  const log = { steps: [], notices: [], tables: new Map(), games: 0, peakTables: 0 };
  const stepsLeft = new Map();
  const replies = {
    game_read: () => ++log.games,
    fake_begin(_game, table, id, steps) {
      stepsLeft.set(id, steps);
      log.tables.set(id, table);
      const total = [...log.tables.values()].reduce((sum, bytes) => sum + bytes);
      log.peakTables = Math.max(log.peakTables, total);
      return id;
    },
    job_report: (id) => ({ stepsLeft: stepsLeft.get(id) }),
  };
  const exports = {
    job_step(id) {
      log.steps.push(id);
      onStep(id, order);
      stepsLeft.set(id, stepsLeft.get(id) - 1);
      return stepsLeft.get(id) === 0;
    },
    job_free: (id) => log.tables.delete(id),
    game_free: () => log.games--,
  };
  const wasm = { exports, put: () => 0, ask: (name, ...args) => replies[name](...args) };
  const send = createRunner(wasm, (notice) => notice.id && log.notices.push(notice));

  let lastId = 0;
  const order = {
    start({ steps, ...request }) {
      const id = ++lastId;
      send({ id, request: { kind: "fake", args: [id, steps], ms: Infinity, ...request } });
    },
    stop: (id) => send({ id }),
  };
  requests.forEach(order.start);
  for (let seen = -1; seen < log.steps.length; await new Promise(setImmediate)) {
    seen = log.steps.length;
  }
  assert.deepEqual([log.games, log.tables.size], [0, 0], "everything is freed");
  return log;
}

test("jobs take turns, and moves go before analysis", async () => {
  const { steps } = await runAll([
    { steps: 2 },
    { steps: 2, urgent: true },
    { steps: 2 },
    { steps: 3, urgent: true },
  ]);
  assert.deepEqual(steps, [2, 4, 2, 4, 4, 1, 3, 1, 3]);
});

test("a job that is out of time gets one step, ahead of all others", async () => {
  const { steps, notices } = await runAll([
    { steps: 2, urgent: true },
    { steps: 9, ms: 0 },
  ]);
  assert.deepEqual(steps, [2, 1, 1]);
  assert.deepEqual(notices[0], { id: 2, report: { stepsLeft: 8 } });
});

test("a stopped job takes no more steps, and gets no answer", async () => {
  const { steps, notices } = await runAll(
    [{ steps: 9 }, { steps: 2 }],
    (id, { stop }) => id === 2 && stop(1),
  );
  assert.deepEqual(steps, [1, 2, 2]);
  assert.deepEqual(notices, [{ id: 2, report: { stepsLeft: 0 } }]);
});

test("however many jobs wait, their tables stay within 52 MiB", async () => {
  let moves = 0;
  const { peakTables, notices } = await runAll(Array(40).fill({ steps: 3 }), (id, { start }) => {
    while (id === 12 && moves++ < 40) start({ steps: 3, urgent: true });
  });
  assert.equal(peakTables, 52 * MIB);
  assert.equal(notices.length, 80);
});

test("a job that fails does not stop the others", async () => {
  const { notices } = await runAll([{ steps: 1 }, { steps: 1 }, { steps: 1 }], (id) => {
    if (id === 1) throw new SosError("no-memory", "Full.");
    if (id === 2) throw new WebAssembly.RuntimeError("unreachable");
  });
  assert.deepEqual(notices, [
    { id: 1, error: { code: "no-memory", message: "Full." } },
    { id: 2, error: { code: "internal", message: "unreachable" } },
    { id: 3, report: { stepsLeft: 0 } },
  ]);
});
