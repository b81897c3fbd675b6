// What counts as a result, and who it stays with, as a player meets it.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boardHas,
  confirm,
  expectBoard,
  person,
  press,
  savedGame,
  stored,
  tallyOf,
  unfold,
  visit,
} from "../page/support.js";
import { recentRows } from "./support.js";

const pip = { name: "", level: 1, strength: 1, colour: 1, wins: 0 };

async function seatOpponent(page, seat, opponent) {
  await press(page, "Menu", "Players");
  await page.getByLabel(`Who plays seat ${seat}`).selectOption(opponent);
  await confirm(page, "Save");
}

test("a new opponent inherits neither the wins nor the games of the last", async (t) => {
  const seats = [{ ...pip, wins: 4 }, person("", 0)];
  const page = await visit(t, {
    storage: savedGame("a", "3x1 general once Sa1 Ob1 Sc1", { seats }),
  });
  await seatOpponent(page, 1, "12 · Astra");
  assert.match(await tallyOf(page), /Pip: 5 wins/);
  await press(page, "Rematch");
  await expectBoard(page, "seats", "human strength:12");
  assert.equal(await tallyOf(page), "");
  assert.deepEqual(await recentRows(page), ["Pip: 1 You: 0 3×1 · 3 moves"]);
});

test("a game of First line is listed as one", async (t) => {
  const page = await visit(t, { storage: savedGame("a", "3x1 simple once Sa1 Ob1 Sc1") });
  assert.deepEqual(await recentRows(page), ["Ana: 1 Ben: 0 3×1 · First line · 3 moves"]);
});

test("an opponent who takes a person's seat goes by its own name", async (t) => {
  const page = await visit(t, { storage: savedGame("a", "4x4 general once") });
  await seatOpponent(page, 2, "3 · Finn");
  assert.deepEqual(await boardHas(page, "names"), ["Ana", "Finn"]);
});

test("choosing an opponent in a quick start deals again, and both deals are listed", async (t) => {
  const page = await visit(t);
  await press(page, "New game");
  await unfold(page);
  await page.getByRole("switch", { name: "Quick start" }).check();
  await confirm(page, "Start");
  await press(page, "Menu", "Opponents");
  await page.getByText("Astra").click();
  await confirm(page, "Play Astra");
  assert.match(await boardHas(page, "record"), /^6x6 general once start=/);
  const rows = ["You: 0 Astra: 0 6×6 · 0 moves", "You: 0 Pip: 0 6×6 · 0 moves"];
  assert.deepEqual(await recentRows(page), rows);
});

test("a game that the timer played says that it does not count", async (t) => {
  const game = { seats: [person("", 0), pip], timer: 1 };
  const page = await visit(t, { storage: savedGame("a", "3x1 general once Sa1 Ob1 Sc1", game) });
  await press(page, "Rematch");
  await page.getByText("the timer played it").waitFor();
  assert.deepEqual(await stored(page, "result"), {});
});
