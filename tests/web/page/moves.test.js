import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "../support/index.js";
import {
  boardHas,
  button,
  expectBoard,
  expectRecord,
  nextFrames,
  play,
  press,
  savedGame,
  savedRecords,
  visit,
} from "./support.js";

const RECORD = "4x4 general once Sa1 Ob1 Sc1 Sd4";
const storage = savedGame("a", RECORD);

const rows = (page) =>
  page
    .locator("#moves li button")
    .evaluateAll((all) => all.map((row) => row.ariaLabel ?? row.textContent));

test("the list names each move, its player and its points, and follows undo and redo", async (t) => {
  const page = await visit(t, { storage });
  const all = [
    "Beginning",
    "Move 1: Ana, S a1",
    "Move 2: Ben, O b1",
    "Move 3: Ana, S c1, 1 point",
    "Move 4: Ana, S d4",
  ];
  assert.deepEqual(await rows(page), all);
  assert.equal(await page.getByText("Sa1").evaluate((move) => move.translate), false);
  await press(page, "Undo", "Undo");
  assert.deepEqual(await rows(page), all.slice(0, 3));
  assert.deepEqual(await savedRecords(page), ["4x4 general once Sa1 Ob1"]);
  await press(page, "Redo");
  assert.deepEqual(await rows(page), all.slice(0, 4));
  await play(page, "Oa4");
  assert.deepEqual(await rows(page), [...all.slice(0, 4), "Move 4: Ana, O a4"]);
  assert.equal(await button(page, "Redo").count(), 0);
});

test("clicks and keys step to any move, and the game stays whole", async (t) => {
  const page = await visit(t, { storage });
  await press(page, "Move 2: Ben, O b1");
  assert.equal((await boardHas(page, "state")).board[0], "SO..");
  for (const [key, cursor] of [
    ["ArrowUp", 1],
    ["End", 4],
    ["ArrowDown", 4],
    ["Home", 0],
    ["ArrowRight", 1],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await boardHas(page, "cursor"), cursor, key);
  }
  assert.equal(
    await page.locator("#moves [aria-current]:focus").getAttribute("aria-label"),
    "Move 1: Ana, S a1",
  );
  assert.equal(await page.locator("#moves li [tabindex='0']").count(), 1);
  for (const [name, cursor] of [
    ["Next move", 2],
    ["Go to the last move", 4],
    ["Previous move", 3],
    ["Go to the beginning", 0],
  ]) {
    await press(page, name);
    assert.equal(await boardHas(page, "cursor"), cursor, name);
  }
  await expectRecord(page, RECORD);
});

test("as the page opens the keys act on the board, and arrows there do not step", async (t) => {
  const page = await visit(t, { storage });
  for (const key of ["ArrowLeft", "ArrowDown", "o"]) await page.keyboard.press(key);
  await expectRecord(page, `${RECORD} Oa2`);

  await page.evaluate(() => document.activeElement.blur());
  const russianZ = { key: "я", code: "KeyZ", ctrlKey: true };
  await page.locator("body").dispatchEvent("keydown", russianZ);
  await expectRecord(page, RECORD);
});

test("an undo in a rewound game keeps the moves that followed", async (t) => {
  const page = await visit(t, { storage });
  await press(page, "Move 2: Ben, O b1", "Undo");
  assert.deepEqual(await savedRecords(page), [RECORD]);
});

test("with no take-backs the game can be looked through, but not changed", async (t) => {
  const page = await visit(t, { storage: savedGame("a", RECORD, { takeBacks: false }) });
  for (const name of ["Undo", "Redo"]) assert.equal(await button(page, name).count(), 0);
  await page.getByRole("gridcell", { name: "b2" }).press("Control+z");
  await press(page, "Previous move");
  await play(page, "Oa4");
  assert.equal(await boardHas(page, "record"), RECORD);
  await press(page, "Next move");
  await play(page, "Oa4");
  await expectRecord(page, `${RECORD} Oa4`);
});

test("on a phone the list stands under the board, at the last move", async (t) => {
  const long = "8x8 general once Sa1 Sb1 Sc1 Sd1 Se1 Sf1 Sg1 Sh1 Sa2 Sb2";
  const page = await visit(t, { ...PHONE, storage: savedGame("a", long) });
  await nextFrames(page);
  const { x, width } = await button(page, "Move 10: Ben, S b2").boundingBox();
  assert.ok(x > 0 && x + width <= PHONE.viewport.width);
  await button(page, "Move 9: Ana, S a2").tap();
  await expectBoard(page, "cursor", 9);
});
