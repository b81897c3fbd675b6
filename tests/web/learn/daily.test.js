// The puzzle of the day. Node has no storage, so there the results are held in memory.

import assert from "node:assert/strict";
import test from "node:test";
import {
  addToResult,
  dayFor,
  dayOf,
  puzzleOf,
  resultOf,
  streakOn,
} from "../../../web/page/learn/exercises/puzzles/daily.js";
import { PUZZLES } from "../../../web/page/learn/exercises/puzzles/library.js";

const dayOn = (date) => Date.parse(date) / 86_400_000;
const solveOn = (day) => addToResult(day, { solved: 1 });

test("the day is the player's own date, in any zone and across a change of clocks", (t) => {
  const { TZ = "UTC" } = process.env;
  t.after(() => Object.assign(process.env, { TZ }));
  for (const [zone, time, date] of [
    ["Pacific/Kiritimati", "2030-03-30T10:00Z", "2030-03-31"],
    ["Pacific/Pago_Pago", "2030-03-31T10:59Z", "2030-03-30"],
    ["Europe/Madrid", "2030-03-30T23:00Z", "2030-03-31"],
    ["Europe/Madrid", "2030-03-31T21:59Z", "2030-03-31"],
    ["Europe/Madrid", "2030-03-31T22:00Z", "2030-04-01"],
  ]) {
    process.env.TZ = zone;
    assert.equal(dayOf(new Date(time)), dayOn(date), `${zone} ${time}`);
  }
});

test("a puzzle comes again only after all the others, and each date keeps its own", () => {
  const days = PUZZLES.map((_, later) => puzzleOf(dayOn("2030-01-01") + later));
  assert.equal(new Set(days).size, PUZZLES.length);
  const { grade, number } = puzzleOf(dayOn("2026-12-25"));
  assert.deepEqual([grade, number], ["easy", 35]);
});

test("a streak runs on until a whole day is missed", () => {
  const first = dayOn("2031-12-30");
  for (const later of [0, 1, 2, 4]) solveOn(first + later);
  addToResult(first + 3, { mistakes: 1 });
  const streaks = [-1, 0, 1, 2, 3, 4, 5, 6].map((later) => streakOn(first + later));
  assert.deepEqual(streaks, [0, 1, 2, 3, 3, 1, 1, 0]);
});

test("a result is final once it is solved", () => {
  const day = dayOn("2032-06-01");
  addToResult(day, { hints: 1 });
  solveOn(day);
  addToResult(day, { mistakes: 1, solved: 2 });
  assert.deepEqual(resultOf(day), { mistakes: 0, hints: 1, solved: 1 });
});

test("yesterday's puzzle counts only if it was begun then", () => {
  const today = dayOn("2033-06-02");
  const counted = () => [0, 1, 2].map((ago) => dayFor(puzzleOf(today - ago).record, today));
  assert.deepEqual(counted(), [today, undefined, undefined]);
  for (const ago of [1, 2]) addToResult(today - ago);
  assert.deepEqual(counted(), [today, today - 1, undefined]);
});
