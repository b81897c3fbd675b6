import assert from "node:assert/strict";
import { test } from "node:test";
import { checkConvergence } from "./network.js";

test("whatever a group and its network do, all end with one game that can go on", () => {
  assert.ok(checkConvergence({ seed: 13, numRuns: 3 }).lostSeats > 0, "no run had a race");
});
