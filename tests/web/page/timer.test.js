import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/index.js";
import {
  boardHas,
  confirm,
  expectBoard,
  play,
  press,
  reload,
  savedGame,
  unfold,
  visit,
} from "./support.js";

const RECORD = "6x6 general once Sa1";

const touchBoard = (page) => page.getByRole("gridcell").first().press("Shift");

/** Opens a game with 20 s for each move, on a clock that the test moves on. */
async function visitTimed(t, fields) {
  const page = await visit(t, { storage: savedGame("a", RECORD, { timer: 20, ...fields }) });
  await page.clock.install({ time: 0 });
  await reload(page);
  await page.clock.pauseAt(3600_000);
  await touchBoard(page);
  return page;
}

const pass = (page, seconds) => page.clock.runFor(seconds * 1000);

const secondsLeft = async (page) => Number(await page.getByRole("timer").innerText());

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("the timer is off at first; once chosen it outlasts a reload and a rematch", async (t) => {
  const page = await visit(t, { storage: savedGame("a", "3x1 general once") });
  assert.equal(await page.getByRole("timer").count(), 0);
  await press(page, "New game");
  await unfold(page);
  await page.getByLabel("30 s").check();
  await confirm(page, "Start");
  await reload(page);
  await play(page, "Sa1 Ob1 Sc1");
  assert.equal(await page.getByRole("timer").count(), 0, "the game is over");
  await press(page, "Rematch");
  await page.getByRole("timer", { name: /(30|2\d) seconds left/ }).waitFor();
  await assertAccessible(page);
});

test("it warns aloud, writes a letter when it runs out, and starts again", async (t) => {
  const page = await visitTimed(t);
  await pass(page, (await secondsLeft(page)) - 9);
  const warning = page.getByRole("status").getByText(/^10 seconds left/);
  await warning.waitFor({ state: "attached" });
  await pass(page, 10);
  await expectBoard(page, "cursor", 2);
  const { move, player } = (await boardHas(page, "history"))[1];
  assert.equal(player, 1);
  await page.getByText(`Time ran out: ${move[0]} was written at ${move.slice(1)}.`).waitFor();
  assert.ok((await secondsLeft(page)) > 10);
});

test("a reload gives no more time, and the next move has all of its own", async (t) => {
  const page = await visitTimed(t);
  await pass(page, 10);
  await reload(page);
  assert.ok((await secondsLeft(page)) <= 10);
  await play(page, "Sf6");
  await press(page, "Undo");
  assert.ok((await secondsLeft(page)) > 10);
});

test("it waits for a dialog, a lesson, a rewound game and a hidden tab", async (t) => {
  const page = await visitTimed(t);
  for (const [name, begin, end] of [
    ["dialog", () => press(page, "Menu"), () => press(page, "Close")],
    [
      "lesson",
      () => press(page, "Menu", "Lessons").then(() => confirm(page, "Start")),
      () => page.goBack(),
    ],
    ["rewound", () => press(page, "Previous move"), () => press(page, "Next move")],
    ["hidden", () => setHidden(page, true), () => setHidden(page, false)],
  ]) {
    await begin();
    await pass(page, 22);
    await end();
    assert.ok((await secondsLeft(page)) > 0, name);
    assert.equal(await boardHas(page, "record"), RECORD, name);
  }
  await pass(page, 21);
  await expectBoard(page, "cursor", 2);
});

test("a game that is opened again waits for its player, and time asleep does not count", async (t) => {
  const page = await visitTimed(t);
  await page.clock.fastForward(60_000);
  await page.clock.resume();
  await reload(page);
  await pass(page, 22);
  assert.deepEqual([await boardHas(page, "record"), await secondsLeft(page)], [RECORD, 20]);
});

test("a tap that comes just too late does not play the other person's move", async (t) => {
  const page = await visitTimed(t);
  await pass(page, 20.2);
  await page.getByText("Time ran out").waitFor();
  const tap = () => page.getByRole("gridcell", { name: "empty" }).first().press("S");
  await tap();
  assert.equal(await boardHas(page, "cursor"), 2);
  await pass(page, 1);
  await tap();
  assert.equal(await boardHas(page, "cursor"), 3);
});
