import assert from "node:assert/strict";
import { test } from "node:test";
import { install } from "../hosting/support.js";
import { assertAccessible, PHONE, serve } from "../support/index.js";
import { TRANSLATED, wordsIn } from "../support/languages.js";
import {
  boardHas,
  button,
  choose,
  expectBoard,
  expectRecord,
  press,
  reload,
  savedGame,
  savedRecords,
  unfold,
  visit,
} from "./support.js";

const GAME = "4x4 general once Sa1 Ob2";

const cell = (page, name) => page.locator(`[data-cell=${name}]`);

async function openEditor(page) {
  await choose(page, "menu", "editor");
  await page.locator(".editor").waitFor();
}

async function edit(t, record, options) {
  const page = await visit(t, { storage: savedGame("a", record), ...options });
  await openEditor(page);
  return page;
}

/** Presses moves such as "Sa1 Ob2" by keyboard, whether or not their cells are empty. */
async function write(page, moves) {
  for (const move of moves.split(" ")) await cell(page, move.slice(1)).press(move[0]);
}

test("a half-played 6x6 is copied in on a phone, with a tap for each letter", async (t) => {
  const rows = "S--OS-/-OS--O/SOS-O-/--O-SS/O-S--O/-S-OS-";
  const page = await visit(t, PHONE);
  await openEditor(page);
  for (const letter of "SO") {
    await button(page, letter).tap();
    for (const [at, drawn] of [...rows.replaceAll("/", "")].entries()) {
      if (drawn === letter) await page.getByRole("gridcell").nth(at).tap();
    }
  }
  await page.getByLabel("Score: Pip").tap();
  await page.keyboard.type("1");
  await press(page, "Play");
  await page.locator(".editor").waitFor({ state: "detached" });
  const record = `6x6 general once start=${rows} scores=0-1`;
  await expectRecord(page, record);
  assert.equal(await boardHas(page, "seats"), "human strength:1");
  assert.deepEqual(await savedRecords(page), [record]);
});

test("the same letter clears a cell, the other replaces it, and all can be undone", async (t) => {
  const page = await edit(t, "3x1 general once Sa1");
  await write(page, "Sa1 Sb1 Sc1 Ob1");
  await expectRecord(page, "3x1 general once start=SOS");
  await cell(page, "a1").click();
  await expectRecord(page, "3x1 general once start=-OS");
  assert.match(await page.locator(".speech p").last().textContent(), /^a1, empty\./);
  await press(page, "Clear");
  await expectRecord(page, "3x1 general once");
  await press(page, "Undo");
  await expectRecord(page, "3x1 general once start=-OS");
  await cell(page, "a1").press("Control+z");
  await expectRecord(page, "3x1 general once start=SOS");
});

test("size, mover, scores and turns are set, and a bad one changes nothing", async (t) => {
  const page = await edit(t, "4x4 general per-line word=OSO Sd1");
  await press(page, "Copy from the game");
  await expectRecord(page, "4x4 general per-line word=OSO start=---S/----/----/---- mover=2");
  await page.getByRole("combobox", { name: "Columns" }).selectOption("2");
  await page.getByRole("combobox", { name: "Rows" }).selectOption("1");
  await page.getByText('"2x1" is out of range').waitFor();
  assert.equal(await page.getByRole("combobox", { name: "Rows" }).inputValue(), "4");
  await page.getByRole("combobox", { name: "Columns" }).selectOption("5");
  await page.getByRole("combobox", { name: "Rows" }).selectOption("1");
  await page.getByRole("radio", { name: "Ana" }).check();
  await page.getByLabel("Score: Ben").fill("12");
  await page.getByLabel("Turns in hand").fill("2");
  await page.getByLabel("Score: Ana").fill("-3");
  await expectRecord(page, "5x1 general per-line word=OSO start=---S- scores=0-12 turns=2");
  assert.equal(await page.locator(".warning").count(), 0);
});

test("Back and a reload lose neither the position nor the game", async (t) => {
  const page = await edit(t, GAME);
  const draft = "4x4 general once start=----/----/--S-/---- mover=2";
  await write(page, "Sc3");
  await page.getByRole("radio", { name: "Ben" }).check();
  await reload(page);
  await expectRecord(page, draft);
  await page.goBack();
  await expectRecord(page, GAME);
  await openEditor(page);
  await expectRecord(page, draft);
  await press(page, "Play");
  await page.locator(".editor").waitFor({ state: "detached" });
  assert.deepEqual(await savedRecords(page), [GAME, draft]);
});

test("the simple game takes no line, and a draft that has one keeps its rules", async (t) => {
  const page = await edit(t, "4x1 general once Sa1");
  await write(page, "Sa1 Ob1 Sc1");
  await page.evaluate(() => location.assign("#4x1,simple"));
  await expectRecord(page, "4x1 simple once");
  await openEditor(page);
  await expectRecord(page, "4x1 general once start=SOS-");
  await press(page, "Clear");
  await write(page, "Sa1 Ob1 Sc1");
  await page.getByText("That would make a line").waitFor();
  await expectRecord(page, "4x1 simple once start=SO--");
  assert.equal(await page.getByRole("spinbutton").count(), 0);
});

test("Analyse shows the position with no computer to change it", async (t) => {
  const page = await visit(t);
  await openEditor(page);
  await write(page, "Sa1 Ob1");
  await page.getByRole("radio", { name: "Pip" }).check();
  await press(page, "Analyse");
  await page.waitForFunction(() => document.querySelector("#board")?.marks.c1);
  await expectBoard(page, "seats", "human human");
});

test("Share and Make it a puzzle take the draft, or say why it is no puzzle", async (t) => {
  const page = await edit(t, "6x1 simple once Oa1");
  await write(page, "Sa1 Sd1 Oe1 Of1");
  await press(page, "Make it a puzzle");
  await page.getByText("That position is no puzzle. The player to move loses").waitFor();
  await write(page, "Sd1 Oe1 Of1");
  await press(page, "Share");
  const link = await page.getByRole("textbox", { name: "Link to this puzzle" }).inputValue();
  await unfold(page);
  const record = await page.getByRole("textbox", { name: "Record" }).inputValue();
  assert.equal(record, "6x1 simple once start=S-----");
  await press(page, "Close", "Make it a puzzle");
  await page.getByText("Play and win.").waitFor();
  await expectRecord(page, record);

  const reader = await visit(t, { hash: new URL(link).hash });
  await reader.getByText("Play and win.").waitFor();
  await expectRecord(reader, record);
});

test("a change, or Back, ends the search for a puzzle's task", async (t) => {
  const page = await edit(t, "8x8 general once Sa1");
  await press(page, "Make it a puzzle");
  await page.getByText("Solving it…").waitFor();
  await write(page, "Sb2");
  await page.getByText("Tap to write").waitFor();
  await press(page, "Make it a puzzle");
  await page.goBack();
  await expectRecord(page, "8x8 general once Sa1");
  assert.equal(await page.locator(".warning").count(), 0);
});

test("it works offline, is accessible, and fits a phone in every language", async (t) => {
  const site = await serve(t);
  const storage = savedGame("a", "6x6 general per-line players=6 Sa1");
  const page = await install(t, site, { ...PHONE, storage, colorScheme: "dark" });
  site.close();
  await reload(page);
  await openEditor(page);
  await assertAccessible(page);
  for (const code of TRANSLATED) {
    await choose(page, "menu", "settings");
    await page.getByRole("dialog").getByRole("combobox").selectOption(code);
    await page.waitForSelector(`html[lang=${code}]`);
    await choose(page, "close");
    const words = await wordsIn(code);
    await page.getByLabel(words["editor.score"].replace("{name}", "Ben")).waitFor();
    assert.ok(await page.$eval("#panel", (box) => box.scrollWidth <= box.clientWidth), code);
  }
});
