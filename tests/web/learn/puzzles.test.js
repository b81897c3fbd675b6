import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { GRADES, PUZZLES, puzzleOfTheDay } from "../../../web/page/learn/exercises/library.js";
import {
  boardHas,
  button,
  copied,
  expectRecord,
  press,
  reload,
  setHash,
  storageOf,
  visit,
} from "../page/support.js";
import { analyse, answersTo } from "./analysis.js";
import { attempt, phaseOf, puzzleLink, says, solve, spoken } from "./support.js";

const openPuzzle = (t, record, options) => visit(t, { hash: puzzleLink(record), ...options });

test("a puzzle of each grade is solved to its end, and stays solved", async (t) => {
  const page = await visit(t);
  const solved = [];
  for (const grade of GRADES) {
    const { record, goal } = PUZZLES.find((puzzle) => puzzle.grade === grade);
    await press(page, "Menu", "Puzzles");
    await page.locator(`[value=${grade}]`).check();
    await page.locator(".shelf button").first().click();
    await says(page, "Play and");
    assert.equal(await solve(page, goal), "solved", record);
    solved.push(`sos:puzzle:${record}`);
  }
  const keys = Object.keys(await storageOf(page)).filter((key) => key.startsWith("sos:puzzle:"));
  assert.deepEqual(keys.sort(), solved.sort());

  await reload(page);
  await press(page, "Menu", "Puzzles");
  await button(page, "Easy 1, done").waitFor();
  await press(page, "Next puzzle");
  await expectRecord(page, PUZZLES[1].record);
});

test("either of two right moves is accepted", async (t) => {
  let puzzle;
  let answers = [];
  for (let at = 0; answers.length !== 2; at++) {
    puzzle = PUZZLES[at];
    answers = answersTo(await analyse(puzzle), puzzle.goal);
  }
  for (const move of answers) {
    assert.notEqual(await attempt(await openPuzzle(t, puzzle.record), move), "failed", move);
  }
});

test("a wrong move is refuted, to the end if asked, and can be taken back", async (t) => {
  const record = "8x1 simple once Sa1";
  const page = await openPuzzle(t, record);
  assert.equal(await says(page, "Play and"), "Play and win. The first line wins.");
  assert.equal(await attempt(page, "Sd1"), "playing");
  const before = await boardHas(page, "record");
  assert.equal(await attempt(page, "Ob1"), "failed");
  assert.equal(
    await says(page, "does not work"),
    "O at b1 does not work. The computer answers S at c1, spells S-O-S and wins.",
  );
  assert.match(await spoken(page, "b1"), /the mistake$/);
  await press(page, "Try again");
  await expectRecord(page, before);

  await setHash(page, puzzleLink("6x1 general once Sa1 Sd1 Sf1"));
  await says(page, "Most lines wins.");
  await attempt(page, "Oe1");
  await says(page, "With best play it is now a draw for you.");

  await setHash(page, puzzleLink("7x1 simple once Sa1"));
  await says(page, "Play and save the draw.");
  await attempt(page, "Sd1");
  await says(page, "With best play it is now a loss for you.");
  await press(page, "Show the rest");
  await phaseOf(page);
  assert.deepEqual((await boardHas(page, "state")).winners, [0]);
  assert.ok(Object.keys(await storageOf(page)).every((key) => !key.startsWith("sos:puzzle:")));
});

test("Hint gives a clue first, and then the move", async (t) => {
  const puzzle = PUZZLES.find(({ theme }) => theme === "sets-trap");
  const page = await openPuzzle(t, puzzle.record);
  await phaseOf(page);
  await press(page, "Hint");
  await says(page, "Set a trap.");
  await press(page, "Hint");
  const [, letter, cell] = /Try (.) at (\w+)/.exec(await says(page, "Try"));
  assert.ok(answersTo(await analyse(puzzle), puzzle.goal).includes(letter + cell));
});

test("the puzzle of the day follows the date, and its shared link does not", async (t) => {
  const page = await visit(t);
  const day = new Date(2031, 4, 17, 12);
  const { record } = puzzleOfTheDay(day);
  await page.clock.setFixedTime(day);
  await setHash(page, "puzzle");
  await page.getByRole("heading", { name: "Puzzle of the day" }).waitFor();
  await expectRecord(page, record);
  await press(page, "Share this puzzle");
  assert.equal(await copied(page), page.url() + puzzleLink(record));
});

test("a link that is no puzzle names its fault, and leaves the game alone", async (t) => {
  const page = await visit(t, { hash: "#4x4,Sa1" });
  for (const [record, fault] of [
    ["4x4 Sa1 Oa1", /taken/],
    ["4x1 Sa1 Sd1", /no puzzle/],
    ["4x4 Sz9", /off the|not on/],
    ["3x1 Sa1 Ob1 Sc1", /no puzzle/],
    ["nonsense", /holds no game/],
    ["3x3 players=3", /no puzzle/],
  ]) {
    await setHash(page, puzzleLink(record));
    await page.locator(".warning", { hasText: fault }).waitFor();
    assert.equal(await boardHas(page, "record"), "4x4 general once Sa1");
  }
});

test("a link that is no puzzle says so in the page's language", async (t) => {
  const page = await openPuzzle(t, "4x1 Sa1 Sd1", { locale: "es" });
  assert.match(await page.locator(".warning").innerText(), /ese enlace\. Esa posición no es/);
});

test("a linked puzzle is worded for its house rules", async (t) => {
  const page = await openPuzzle(t, "3x1 simple once word=OSO diagonals=off Oa1");
  await attempt(page, "Sb1");
  assert.match(await says(page, "does not work"), /spells O-S-O and wins/);
  await press(page, "Try again");
  assert.match(await says(page, "Play and"), /O-S-O scores.*only across and down/);
});

test("a linked position shows while it is proved, and can be left meanwhile", async (t) => {
  const page = await visit(t);
  // Left from inside the page, so that a slow test cannot let the proof run out first.
  const left = page.waitForFunction(() => {
    if (document.querySelector("sos-board").state?.columns !== 12) return false;
    const { textContent } = document.querySelector(".learn .message");
    document.querySelector(".learn .closer").click();
    return textContent;
  });
  await setHash(page, puzzleLink("12x12 Sa1"));
  assert.equal(await (await left).jsonValue(), "Thinking…");
  await expectRecord(page, "6x6 general once");
  assert.equal(await page.locator(".learn, .warning").count(), 0);
});

test("progress saved in format 1 keeps opening, beside entries that cannot be read", async (t) => {
  const storage = JSON.parse(readFileSync(new URL("samples/progress-1.json", import.meta.url)));
  const page = await visit(t, { storage, hash: "#lessons" });
  await page.getByRole("progressbar", { name: "2 of 5 done" }).waitFor();
  await press(page, "Close", "Menu", "Puzzles");
  await page.getByRole("progressbar", { name: /^2 of \d+ done$/ }).waitFor();
  const kept = await storageOf(page);
  for (const [key, text] of Object.entries(storage)) assert.equal(kept[key], text);
});
