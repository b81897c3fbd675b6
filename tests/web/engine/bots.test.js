// The starter bots and the ratings, as someone who follows docs/engineers/bots.md meets them.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { ratings } from "../../../web/engine/index.js";

const cwd = fileURLToPath(new URL("../../..", import.meta.url));
const sos = async (...words) => (await promisify(execFile)("build/sos", words, { cwd })).stdout;

for (const bot of ["python3 scripts/bots/bot.py", "node scripts/bots/bot.mjs"]) {
  test(`${bot} plays by the rules, and beats strength 1`, async () => {
    // The long time only keeps a busy machine from costing it a game.
    const match = (rules, games) =>
      sos("match", bot, "1", "--rules", rules, "--games", games, "--movetime", "60000");
    for (const rules of ["3x11 simple", "4x2 per-line players=3 start=S--S/-O--"]) {
      assert.doesNotMatch(await match(rules, "3"), /forfeits/);
    }
    const report = await match("6x6", "20");
    assert.doesNotMatch(report, /forfeits/);
    assert.ok(Number(/^score ([\d.]+)%/m.exec(report)[1]) > 70, report);
  });
}

test("the ratings rise from 400, and `sos rate` finds them again within its error", async () => {
  const table = await ratings();
  assert.deepEqual([table.length, table[0]], [12, 400]);
  assert.ok(table.slice(1).every((rating, below) => rating > table[below]));
  for (const strength of [1, 3, 6]) {
    const report = await sos(
      "rate",
      `build/sos engine --strength ${strength} --seed 1`,
      "--seed",
      "1",
      "--movetime",
      "60000",
    );
    const [rating, error] = /\nrating (\d+) ± (\d+)\n$/.exec(report).slice(1).map(Number);
    assert.ok(Math.abs(rating - table[strength - 1]) <= error && error < 80, report);
  }
});
