import assert from "node:assert/strict";
import test from "node:test";
import {
  boardHas,
  confirm,
  dialogClosed,
  expectRecord,
  press,
  reload,
  setHash,
  visit,
} from "../page/support.js";
import { attempt, visitGame, wordsOf } from "./support.js";

const stepOf = (page) => page.getByRole("img", { name: /^Step/ }).getAttribute("aria-label");

test("a reload returns to the same step, and Back to the game", async (t) => {
  const record = "4x4 general once Sa1 Od4";
  const page = await visitGame(t, record, { hash: "#lessons=mirror" });
  assert.equal(await attempt(page, "Sa2"), "solved");
  await press(page, "Next");
  await reload(page);
  assert.equal(await stepOf(page), "Step 2 of 3");
  assert.match(await wordsOf(page), /Copy every move to its twin/);
  await page.goBack();
  await expectRecord(page, record);
  await reload(page);
  assert.equal(await page.locator(".learn").count(), 0);

  await setHash(page, "lessons=trap,9");
  assert.equal(await stepOf(page), "Step 1 of 3");
  await setHash(page, "lessons=juggling");
  await page.getByRole("dialog", { name: "Lessons" }).waitFor();
});

test("a letter that is played for the learner is told", async (t) => {
  const page = await visit(t, { hash: "#lessons=decline" });
  assert.equal(await attempt(page, "Oe1"), "failed");
  const [letter, ...cell] = (await boardHas(page, "history"))[4].move;
  assert.match(
    await wordsOf(page),
    new RegExp(`your turn ends with ${letter} at ${cell.join("")}\\.`),
  );
});

test("a lesson fills a projector, in words that the back of a room can read", async (t) => {
  const page = await visit(t, { hash: "#lessons=trap,3", viewport: { width: 1920, height: 1080 } });
  await wordsOf(page);
  assert.ok((await page.getByRole("grid").boundingBox()).height > 750);
  assert.ok((await page.locator(".exercise").boundingBox()).width > 700);
  const size = await page.$eval("[slot=task]", (task) => getComputedStyle(task).fontSize);
  assert.ok(Number.parseFloat(size) >= 36, size);
});

test("How to play gives the rules of this game", async (t) => {
  const page = await visit(t);
  const isStraight = (paths) =>
    paths.map((path) => /rotate\((0|90)\)/.test(path.getAttribute("transform")));
  for (const [rules, words, hasDiagonal] of [
    ["4x4", /or diagonally\. Each line scores a point, and you play again\..*board is full/s, true],
    ["4x4,per-line,diagonals=off", /diagonals do not count\..* earns an extra turn/s, false],
    ["4x4,simple,word=OSO,diagonals=off", /Complete O-S-O.*The first line wins\.$/s, false],
  ]) {
    await setHash(page, rules);
    await press(page, "Menu", "How to play");
    const steps = page.getByRole("dialog").getByRole("list");
    assert.match(await steps.innerText(), words);
    const straight = await steps.locator(".lines path").evaluateAll(isStraight);
    assert.deepEqual([straight.length > 0, straight.includes(false)], [true, hasDiagonal], rules);
    await confirm(page, "Got it");
  }
});

test("the game waits untouched behind a lesson", async (t) => {
  const record = "4x4 general once Sa1 Od4";
  const page = await visitGame(t, record);
  await press(page, "Menu", "Lessons");
  await confirm(page, "Start");
  await attempt(page, "Sc2");
  await press(page, "Back to my game");
  await expectRecord(page, record);
  assert.deepEqual(await boardHas(page, "marks"), {});
  await reload(page);
  await expectRecord(page, record);
});

test("Recent games leads from a lesson back to the game", async (t) => {
  const record = "4x4 general once Sa1 Od4";
  const page = await visitGame(t, record, { hash: "#lessons" });
  await confirm(page, "Start");
  await press(page, "Menu", "Recent games");
  await page.getByRole("button", { name: /On the board/ }).click();
  await dialogClosed(page);
  assert.equal(await boardHas(page, "record"), record);
});
