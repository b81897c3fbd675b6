// A learner's longer ways through the lessons and puzzles.

import assert from "node:assert/strict";
import test from "node:test";
import { puzzleOn } from "../../../web/page/learn/exercises/puzzles/calendar.js";
import { dayOf } from "../../../web/page/learn/exercises/puzzles/daily.js";
import { GRADES, PUZZLES } from "../../../web/page/learn/exercises/puzzles/library.js";
import {
  button,
  confirm,
  copied,
  doubleTap,
  expectRecord,
  press,
  reload,
  stored,
  visit,
} from "../page/support.js";
import { PHONE } from "../support/index.js";
import { analyse, answersTo } from "./analysis.js";
import { attempt, cell, phaseOf, solve, wordsOf } from "./support.js";

async function tap(page, name) {
  await phaseOf(page);
  await cell(page, name).tap();
  return phaseOf(page);
}

test("the first lesson answers each slip in plain words, and the next try just works", async (t) => {
  const page = await visit(t, PHONE);
  await press(page, "Menu", "How to play", "Lessons");
  await confirm(page, "Start");
  await phaseOf(page);
  const place = await page.getByRole("grid").boundingBox();
  await tap(page, "a1");
  assert.match(await wordsOf(page), /^That does not spell S-O-S\..*Hint can show you/);
  await button(page, "Hint").waitFor();
  assert.equal(await tap(page, "c2"), "solved");
  assert.deepEqual(await page.getByRole("grid").boundingBox(), place);

  await doubleTap(button(page, "Next"));
  assert.match(await wordsOf(page), /^This line needs an O/);
  await tap(page, "b2");
  assert.match(await wordsOf(page), /^Right square, wrong letter! Press O under the board/);
  await press(page, "Hint");
  assert.equal(await tap(page, "b2"), "solved");

  await press(page, "Next");
  await tap(page, "c2");
  await press(page, "Next");
  await tap(page, "c1");
  assert.match(await wordsOf(page), /The computer answers O at b1, spells S-O-S and wins\.$/);
  await doubleTap(button(page, "Try again"));
  assert.match(await wordsOf(page), /^The computer plays next/);
  assert.equal(await tap(page, "b1"), "solved");

  await press(page, "Lessons", "Continue");
  await page.getByRole("heading", { name: "Extra turns and chains" }).waitFor();
});

test("each grade opens its puzzles, and one that is solved stays solved", async (t) => {
  const page = await visit(t);
  await press(page, "Menu");
  for (const grade of [...GRADES].reverse()) {
    await press(page, "Puzzles");
    await page.locator(`[value=${grade}]`).check();
    await page.locator(".shelf button").first().click();
    await expectRecord(page, PUZZLES.find((puzzle) => puzzle.grade === grade).record);
  }
  const [{ record, goal }, second] = PUZZLES;
  assert.equal(await solve(page, goal), "solved");
  assert.deepEqual(Object.keys(await stored(page, "puzzle")), [record]);

  await press(page, "Next puzzle");
  await reload(page);
  await expectRecord(page, second.record);
  await press(page, "Puzzles");
  await button(page, "Easy 1, done").waitFor();
});

test("the puzzle of the day is one tap away, outlasts a reload at midnight, and shares no move", async (t) => {
  const day = dayOf(new Date(2026, 11, 25));
  const puzzle = puzzleOn(day);
  // The day before was solved with the first release, which kept only the time.
  const solved = Date.parse("2026-12-24T09:00+07:00");
  const storage = {
    [`sos:puzzle:${PUZZLES[((day - 1) * 97) % PUZZLES.length].record}`]: JSON.stringify({
      format: 1,
      solved,
    }),
  };
  const page = await visit(t, { ...PHONE, storage, timezoneId: "Asia/Jakarta" });
  await page.clock.setFixedTime(new Date("2026-12-25T23:59+07:00"));
  await press(page, "Puzzle of the day");
  await page.getByRole("heading", { name: "Puzzle of the day Streak: 1 day" }).waitFor();
  const analysis = await analyse(puzzle);
  const right = answersTo(analysis, puzzle.goal);
  await attempt(
    page,
    Object.keys(analysis.moves).find((move) => !right.includes(move)),
  );
  await press(page, "Hint");

  await page.clock.setFixedTime(new Date("2026-12-26T00:01+07:00"));
  await reload(page);
  await expectRecord(page, puzzle.record);
  await page.getByRole("heading", { name: "Puzzle of Dec 25" }).waitFor();
  await solve(page, puzzle.goal);
  const result = "Solved on try 2, with 1 hint. Streak: 2 days.";
  assert.ok((await wordsOf(page)).endsWith(result));
  assert.ok(await button(page, "Next puzzle").isVisible());
  await press(page, "Share result");
  assert.equal(
    await copied(page),
    `SOS puzzle of the day, Dec 25, 2026\n${result}\n${page.url()}puzzle.html#puzzle`,
  );

  await press(page, "Today’s puzzle");
  await expectRecord(page, puzzleOn(day + 1).record);
  await page.getByRole("heading", { name: "Puzzle of the day Streak: 2 days" }).waitFor();
  assert.equal(await phaseOf(page), "playing");
  assert.equal(await button(page, "Share result").count(), 0);
});
