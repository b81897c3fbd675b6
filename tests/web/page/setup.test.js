import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "../support/index.js";
import {
  boardHas,
  button,
  confirm,
  expectBoard,
  expectRecord,
  person,
  play,
  press,
  reload,
  savedGame,
  savedRecords,
  startNewGame,
  tallyOf,
  unfold,
  visit,
} from "./support.js";

async function setSize(page, columns, rows) {
  await page.getByLabel("Other").check();
  await page.getByLabel("Columns", { exact: true }).fill(String(columns));
  await page.getByLabel("Rows", { exact: true }).fill(String(rows));
}

test("the first screen is a game, and a whole one can be tapped out against the computer", async (t) => {
  const page = await visit(t, PHONE);
  assert.equal(await page.getByRole("dialog").count(), 0);
  assert.equal(await boardHas(page, "record"), "6x6 general once");
  assert.equal(await boardHas(page, "seats"), "human strength:1");
  await press(page, "New game");
  await setSize(page, 3, 2);
  await confirm(page, "Start");
  const canMove = () => {
    const { state } = document.querySelector("sos-board");
    return state.over || state.mover === 0;
  };
  while (!(await boardHas(page, "state")).over) {
    await page.getByRole("gridcell", { name: "empty" }).first().tap();
    await page.waitForFunction(canMove);
  }
  assert.equal(await boardHas(page, "cursor"), 6);
  await button(page, "Rematch").tap();
  await expectBoard(page, "seats", "strength:1 human");
  await expectBoard(page, "cursor", 1);
});

test("two taps start the same game again, with the focus on the board", async (t) => {
  const rules = "7x3 general per-line word=OSO diagonals=off";
  const page = await visit(t, { storage: savedGame("a", `${rules} Sa1`, { takeBacks: false }) });
  await startNewGame(page);
  await expectRecord(page, rules);
  assert.deepEqual(await boardHas(page, "names"), ["Ana", "Ben"]);
  assert.equal(await button(page, "Undo").count(), 0);
  assert.equal(await page.evaluate(() => document.activeElement.localName), "sos-board");
});

test("each choice has its sentence, and the simple game has no extra turns", async (t) => {
  const page = await visit(t);
  await press(page, "New game");
  assert.equal(await page.getByLabel("No diagonals").isVisible(), false);
  await page.getByLabel("8×8").check();
  await unfold(page);
  await page.getByLabel("One per line").check();
  await page.getByText("Two lines at once earn two turns").waitFor();
  await page.getByLabel("First line").check();
  await page.getByText("the first line ends it").waitFor();
  assert.equal(await page.getByLabel("One per line").isVisible(), false);
  await confirm(page, "Start");
  await expectRecord(page, "8x8 simple once");
});

test("six seats, a one-row board and every house rule", async (t) => {
  const page = await visit(t);
  await press(page, "New game");
  await setSize(page, 26, 1);
  await press(page, ...Array(4).fill("Add a player"));
  assert.equal(await button(page, "Add a player").count(), 0);
  await press(page, "Remove seat 2", "Add a player");
  await page.getByLabel("Name in seat 1").fill(" <i>Ana</i> ");
  await page.getByLabel("Who plays seat 6").selectOption("12 · Astra");
  await unfold(page);
  for (const name of ["OSO", "No diagonals", "No take-backs"])
    await page.getByRole("switch", { name }).check();
  await confirm(page, "Start");

  await expectRecord(page, "26x1 general once players=6 word=OSO diagonals=off");
  assert.equal(await boardHas(page, "seats"), "human human human human human strength:12");
  assert.equal(await boardHas(page, "inks"), "1 3 4 5 6 2");
  assert.equal(await button(page, "Undo").count(), 0);
  await play(page, "Oa1");
  assert.equal(await page.locator("#moves .who").innerText(), "<i>Ana</i>");
});

test("a size that the engine refuses is explained, and nothing changes", async (t) => {
  const page = await visit(t);
  await press(page, "New game");
  await setSize(page, 2, 2);
  await button(page.getByRole("dialog"), "Start").click();
  assert.match(await page.getByRole("dialog").getByRole("alert").innerText(), /2x2.*3/);
  await page.keyboard.press("Escape");
  assert.equal(await boardHas(page, "record"), "6x6 general once");
});

test("a rematch rotates the seats, each keeps their colour, and the tally runs on", async (t) => {
  const seats = [person("Ana", 0), person("", 1), person("Cem", 2)];
  const page = await visit(t, {
    storage: savedGame("a", "3x1 general once players=3 Sa1", { seats }),
  });
  const tally = () => tallyOf(page);
  assert.equal(await button(page, "Rematch").count(), 0);
  await play(page, "Ob1 Sc1");
  await press(page, "Rematch");
  await expectRecord(page, "3x1 general once players=3");
  assert.deepEqual(await boardHas(page, "names"), ["Player 2", "Cem", "Ana"]);
  assert.equal(await boardHas(page, "inks"), "2 3 1");
  assert.equal(await tally(), "Cem: 1 win");

  await reload(page);
  await play(page, "Sa1 Ob1 Sc1");
  assert.equal(await tally(), "Ana: 1 win Cem: 1 win");
  await press(page, "Undo");
  assert.equal(await tally(), "Cem: 1 win");
  await play(page, "Oc1");
  await button(page, "Rematch").dblclick();
  await expectBoard(page, "inks", "3 1 2");
  assert.equal(await tally(), "Cem: 1 win 1 draw");

  await page.keyboard.press("Escape");
  await startNewGame(page);
  assert.equal(await page.locator("#tally").isVisible(), false);
});

test("a rematch keeps the house rules", async (t) => {
  const rules = "3x1 simple once word=OSO";
  const paper = { stage: "over", takeBacks: false };
  const page = await visit(t, { storage: savedGame("a", `${rules} Oa1 Sb1 Oc1`, paper) });
  await press(page, "Rematch");
  await expectRecord(page, rules);
  await play(page, "Sa1");
  assert.equal(await button(page, "Undo").count(), 0);
});

test("players can be renamed, or replaced by the computer, in mid-game", async (t) => {
  const page = await visit(t, { hash: "#4x4,Sa1" });
  await press(page, "Menu", "Players");
  await page.getByLabel("Name in seat 1").fill("Ana");
  await page.getByLabel("Who plays seat 2").selectOption("2 · Lola");
  await confirm(page, "Save");
  await expectBoard(page, "cursor", 2);
  assert.equal(await button(page, "Send link").count(), 0);
  await reload(page);
  await button(page, "Move 1: Ana, S a1").waitFor();
});

test("Quick start deals a position, which a reload and a rematch keep, and New game changes", async (t) => {
  const page = await visit(t, { ...PHONE, storage: savedGame("a", "4x3 general once Sa1") });
  await press(page, "New game");
  await unfold(page);
  await page.getByRole("switch", { name: "Quick start" }).check();
  await confirm(page, "Start");
  const dealt = await boardHas(page, "record");
  assert.match(dealt, /^4x3 general once start=[-SO/]{14}$/);
  await reload(page);
  await expectRecord(page, dealt);

  const names = await boardHas(page, "names");
  await page.locator("sos-board").evaluate((board) => {
    while (!board.state.over) {
      const at = board.state.board.join("").indexOf(".");
      board.play(`S${"abcd"[at % 4]}${Math.floor(at / 4) + 1}`);
    }
  });
  await press(page, "Rematch");
  await expectRecord(page, dealt);
  assert.deepEqual(await boardHas(page, "names"), [...names].reverse());

  await press(page, "New game");
  await page.getByLabel("6×6").check();
  await confirm(page, "Start");
  assert.match(await boardHas(page, "record"), /^6x6 general once start=/);
  assert.ok((await savedRecords(page)).includes(dealt));
});
