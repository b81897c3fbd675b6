import assert from "node:assert/strict";
import { test } from "node:test";
import { checkConvergence } from "./network.js";

test("devices agree in many more series, some of them long", () => {
  const seed = Number(process.env.SEED ?? 1);
  assert.ok(checkConvergence({ seed, numRuns: 80 }) > 3, "no run reached a fourth game");
});
