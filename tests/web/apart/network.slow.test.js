import assert from "node:assert/strict";
import { test } from "node:test";
import { checkConvergence } from "./network.js";

test("devices agree in many more groups, through races and rematches", () => {
  const seed = Number(process.env.SEED ?? 1);
  const { rematches, lostSeats } = checkConvergence({ seed, numRuns: 30 });
  assert.ok(rematches > 1 && lostSeats > 1, `${rematches} rematches, ${lostSeats} lost seats`);
});
