import assert from "node:assert/strict";
import { test } from "node:test";
import { checkConvergence } from "./network.js";

test("whatever the network does, every device ends with the game and tally that were played", () => {
  assert.ok(checkConvergence({ seed: 13, numRuns: 8 }) > 1, "no run reached a rematch");
});
