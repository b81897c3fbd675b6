// The puzzle of the day. Node has no storage, so there the results are held in memory, and each
// test keeps to later dates than the one before.

import assert from "node:assert/strict";
import test from "node:test";
import { createGame } from "sos-board/engine";
import { solvedPuzzles } from "../../../web/page/learn/exercises/progress.js";
import {
  dayWith,
  puzzleOfTheDay,
  puzzleOn,
  stillCounts,
} from "../../../web/page/learn/exercises/puzzles/calendar.js";
import {
  addToResult,
  bestStreak,
  dayOf,
  daysSolved,
  resultOf,
  streakOn,
} from "../../../web/page/learn/exercises/puzzles/daily.js";
import { PUZZLES } from "../../../web/page/learn/exercises/puzzles/library.js";
import { store } from "../../../web/page/store/index.js";
import { PUZZLE } from "../../../web/page/store/kinds/progress.js";

const dayOn = (date) => Date.parse(date) / 86_400_000;
const solveOn = (day) => addToResult(day, { solved: 1 });
const MONDAY = dayOn("2029-01-01");
const THREE_YEARS = Array.from({ length: 3 * 365 + 1 }, (_, later) => MONDAY + later);

async function boardOf({ record }) {
  const game = await createGame(record);
  const { state } = game;
  game.dispose();
  assert.equal(state.record, record);
  return state.board;
}

/** The same for all the reflections and turns of a board. */
function likenessOf(board) {
  const turned = [...board[0]].map((_, column) => board.map((row) => row[column]).join(""));
  const flip = (rows) => rows.map((row) => [...row].reverse().join(""));
  const views = [board, turned].flatMap((rows) => [rows, flip(rows)]);
  return views.flatMap((rows) => [rows.join(), [...rows].reverse().join()]).sort()[0];
}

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

test("for three years no puzzle is like another, or like one for practice", async () => {
  const daily = (await Promise.all(THREE_YEARS.map(puzzleOn).map(boardOf))).map(likenessOf);
  const practice = new Set((await Promise.all(PUZZLES.map(boardOf))).map(likenessOf));
  assert.equal(new Set(daily).size, THREE_YEARS.length);
  assert.deepEqual(
    daily.filter((likeness) => practice.has(likeness)),
    [],
  );
});

test("each week goes from easy to hard, with more empty cells every day", async () => {
  const empties = async (day) => (await boardOf(puzzleOn(day))).join("").split(".").length - 1;
  for (const day of THREE_YEARS.filter((day) => (day - MONDAY) % 7)) {
    assert.ok((await empties(day)) > (await empties(day - 1)), puzzleOn(day).record);
  }
  assert.deepEqual([puzzleOn(MONDAY).grade, puzzleOn(MONDAY + 6).grade], ["easy", "hard"]);
});

test("a newcomer's puzzle is easy until one is solved, and stays all that day", () => {
  const saturday = MONDAY + 5;
  addToResult(saturday - 1, { mistakes: 1 });
  const first = puzzleOfTheDay(saturday);
  assert.equal(first.grade, "easy");
  solveOn(saturday);
  assert.deepEqual(puzzleOfTheDay(saturday), first);
  assert.equal(dayWith(first.record, saturday), saturday);
  assert.deepEqual(puzzleOfTheDay(saturday + 1), puzzleOn(saturday + 1));
});

test("a day solved in format 1 still counts, and the same puzzle solved for practice does not", (t) => {
  const [former, later] = ["2030-01-10", "2030-01-11"];
  const recordOn = (date) => PUZZLES[(dayOn(date) * 97) % PUZZLES.length].record;
  store.put(PUZZLE, recordOn(former), { solved: Date.parse(`${former}T12:00`) });
  t.mock.method(Date, "now", () => Date.parse(`${later}T12:00`));
  solvedPuzzles.add(recordOn(later));
  assert.deepEqual(
    [former, later].map((date) => daysSolved().has(dayOn(date))),
    [true, false],
  );
});

test("a streak runs on until a whole day is missed, and the best is remembered", () => {
  const first = dayOn("2031-12-30");
  for (const later of [4, 2, 0, 1]) solveOn(first + later);
  addToResult(first + 3, { mistakes: 1 });
  const streaks = [-1, 0, 1, 2, 3, 4, 5, 6].map((later) => streakOn(first + later));
  assert.deepEqual(streaks, [0, 1, 2, 3, 3, 1, 1, 0]);
  assert.equal(bestStreak(), 3);
});

test("a result is final once it is solved", () => {
  const day = dayOn("2032-06-01");
  addToResult(day, { hints: 1 });
  solveOn(day);
  addToResult(day, { mistakes: 1, solved: 2 });
  assert.deepEqual(resultOf(day), { mistakes: 0, hints: 1, solved: 1 });
});

test("an earlier puzzle is known by its day, and yesterday's counts only if it was begun then", () => {
  const today = dayOn("2033-06-02");
  const days = [today, today - 1, today - 2];
  assert.deepEqual(
    days.map((day) => dayWith(puzzleOn(day).record, today)),
    days,
  );
  const counted = () => days.map((day) => stillCounts(day, today));
  assert.deepEqual(counted(), [true, false, false]);
  for (const day of days) addToResult(day);
  assert.deepEqual(counted(), [true, true, false]);
});
