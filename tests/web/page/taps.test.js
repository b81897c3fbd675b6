// A phone in hurried hands: double taps, the Back button, and a board that must stay still.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "../support/index.js";
import {
  boardHas,
  button,
  confirm,
  dialogClosed,
  doubleTap,
  expectRecord,
  nextFrames,
  person,
  play,
  press,
  savedGame,
  savedRecords,
  tallyOf,
  visit,
} from "./support.js";

const BEGUN = "6x6 general once Sa4 Sc4";
const WON = "3x1 general once Sa1 Ob1 Sc1";
const storage = savedGame("a", BEGUN);
const cell = (page, name) => page.getByRole("gridcell", { name: `${name},` });

/** Counts the clicks that get past the guard. */
const countClicks = (page) =>
  page.evaluate(() => {
    globalThis.clicks = 0;
    document.body.addEventListener("click", () => globalThis.clicks++, true);
  });
const clicks = (page) => page.evaluate(() => globalThis.clicks);

test("a double tap is one action, whatever the first tap uncovers", async (t) => {
  const page = await visit(t, { ...PHONE, storage });
  const inDialog = (name) => button(page.getByRole("dialog"), name);
  const assertOnlyClosed = async (record) => {
    await nextFrames(page);
    assert.equal(await page.locator("dialog, #panel > *").count(), 0);
    assert.equal(await boardHas(page, "record"), record);
  };
  await doubleTap(button(page, "Menu"));
  await press(page, "Settings");
  await doubleTap(inDialog("Close"));
  await assertOnlyClosed(BEGUN);
  await press(page, "Menu", "Players");
  await doubleTap(inDialog("Save"));
  await assertOnlyClosed(BEGUN);
  await press(page, "New game");
  await doubleTap(inDialog("Start"));
  await assertOnlyClosed("6x6 general once");
});

test("a double tap on Play on from here starts one game, and presses nothing in it", async (t) => {
  const page = await visit(t, { ...PHONE, storage: savedGame("a", WON, { stage: "over" }) });
  await press(page, "Review");
  await page.locator("#panel").getByRole("slider").fill("1");
  await countClicks(page);
  await doubleTap(button(page, "Play on from here"));
  await expectRecord(page, "3x1 general once Sa1");
  assert.equal(await clicks(page), 1);
});

test("quick taps on what stays in place all count", async (t) => {
  const page = await visit(t, { ...PHONE, storage: savedGame("a", "14x14 general once") });
  const { x, y, width } = await cell(page, "a1").boundingBox();
  for (const step of [0.5, 1.5, 2.5]) await page.touchscreen.tap(x + step * width, y + width / 2);
  await expectRecord(page, "14x14 general once Sa1 Sb1 Sc1");
  await doubleTap(button(page, "Undo"));
  await expectRecord(page, "14x14 general once Sa1");
});

test("a double tap on Rematch leaves the switch that takes its place alone", async (t) => {
  const page = await visit(t, { ...PHONE, storage: savedGame("a", WON, { stage: "over" }) });
  await countClicks(page);
  await doubleTap(button(page, "Rematch"));
  await expectRecord(page, "3x1 general once");
  assert.equal(await clicks(page), 1);
});

test("the board stays still for a card, the moves, a warning and the end", async (t) => {
  const page = await visit(t, { ...PHONE, storage: savedGame("a", "3x3 simple once Sa1 Sc1") });
  for (const [width, height] of [
    [360, 640],
    [390, 720],
    [390, 844],
    [640, 360],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    await nextFrames(page);
    const place = await cell(page, "b1").boundingBox();
    const assertStill = async (cause) =>
      assert.deepEqual(await cell(page, "b1").boundingBox(), place, `${cause}, ${width}x${height}`);
    await press(page, "Hint");
    await page.locator("#panel").getByText("b1").waitFor();
    await assertStill("a hint");
    await play(page, "Ob1");
    await button(page, "Rematch").waitFor();
    await assertStill("the end");
    await page.evaluate(() => location.assign("#40x4"));
    await page.locator(".warning").waitFor();
    await assertStill("a warning");
    await press(page, "Dismiss", "Undo");
  }
});

test("a finished game keeps its tally while rewound; a move there is a copy, with a way back", async (t) => {
  const seats = [person("", 0), person("", 1)];
  const page = await visit(t, { ...PHONE, storage: savedGame("a", WON, { stage: "over", seats }) });
  assert.equal(await tallyOf(page), "Player 1: 1 win Player 2: 0 wins");
  await press(page, "Go to the beginning");
  assert.match(await tallyOf(page), /Player 1: 1 win/);
  await cell(page, "b1").tap();
  await page.getByText("You are playing a copy.").waitFor();
  await press(page, "Back to it");
  await expectRecord(page, WON);
  assert.deepEqual(await savedRecords(page), [WON, "3x1 general once Sb1"]);
});

test("Back closes a dialog, then a lesson, and only then leaves", async (t) => {
  const page = await visit(t, { ...PHONE, storage });
  const back = () => page.evaluate(() => history.back());
  await press(page, "Menu", "Lessons");
  await confirm(page, "Start");
  await press(page, "Menu");
  await back();
  await dialogClosed(page);
  assert.equal(await page.locator("#panel > *").count(), 1);
  await back();
  await expectRecord(page, BEGUN);

  await press(page, "Menu", "Settings", "Close");
  await back();
  await page.waitForURL("about:blank");
});

test("with no earlier page, what has closed leaves Back nothing to pass over", async (t) => {
  const opener = await visit(t, { ...PHONE, storage });
  const [page] = await Promise.all([
    opener.waitForEvent("popup"),
    opener.evaluate(() => void open(location.href)),
  ]);
  await press(page, "Menu", "Settings", "Close");
  await page.waitForFunction(() => navigation.currentEntry.index === 0);
  await press(page, "Menu");
  await page.evaluate(() => history.back());
  await dialogClosed(page);
  await page.waitForFunction(() => navigation.currentEntry.index === 0);
});
