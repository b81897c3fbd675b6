import assert from "node:assert/strict";
import test from "node:test";
import {
  boardHas,
  confirm,
  dialogClosed,
  expectRecord,
  press,
  reload,
  visit,
} from "../page/support.js";
import { PHONE } from "../support/index.js";
import { attempt, cell, phaseOf, says, visitGame } from "./support.js";

async function tap(page, name) {
  await phaseOf(page);
  await cell(page, name).tap();
  return phaseOf(page);
}

test("the first lesson answers each slip of a beginner in plain words", async (t) => {
  const page = await visit(t, PHONE);
  await press(page, "How to play", "Lessons");
  await confirm(page, "Start");
  await tap(page, "a1");
  await says(page, "That does not spell S-O-S.");
  await press(page, "Try again");
  assert.equal(await tap(page, "c2"), "solved");

  await press(page, "Next");
  await tap(page, "b2");
  await says(page, "Right square, wrong letter!Try again, and press O under the board first.");
  await press(page, "Try again", "Hint");
  assert.equal(await tap(page, "b2"), "solved");

  await press(page, "Next");
  await tap(page, "c2");
  await press(page, "Next");
  await tap(page, "c1");
  await says(page, "The computer answers O at b1, spells S-O-S and wins.");
  await press(page, "Try again");
  assert.equal(await tap(page, "b1"), "solved");

  await reload(page);
  await press(page, "Menu", "Lessons", "Continue");
  await page.getByRole("heading", { name: "Extra turns and chains" }).waitFor();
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
