// The opponents and the path, as a player meets them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LESSONS } from "../../../web/page/learn/exercises/course.js";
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
  stored,
  textOf,
  visit,
} from "../page/support.js";
import { assertAccessible } from "../support/index.js";

const computer = (strength) => ({ name: "", level: 2, strength, colour: 1, wins: 0 });

/** A game that the person wins with Sc1. */
const nearlyWon = (strength) =>
  savedGame("a", "3x1 general once Sa1 Ob1", { seats: [person("", 0), computer(strength)] });

async function resultsOf(page) {
  return Object.values(await stored(page, "result")).map(({ strength, outcome, helped }) => [
    strength,
    outcome,
    helped,
  ]);
}

const says = (page, words) => page.locator("aside").getByText(words).waitFor();

test("a first visit meets Pip, and is shown its first point", async (t) => {
  const page = await visit(t);
  assert.equal(await boardHas(page, "seats"), "human strength:1");
  assert.deepEqual(await boardHas(page, "names"), ["", "Pip"]);
  await says(page, "Pip: “Peep! Is this how it goes?”");
  await says(page, "Choose S or O, then tap a cell.");
  await page.locator("sos-board").evaluate((board) => board.load("6x6 Sa1 Ob1"));
  await says(page, "Write S at c1 to complete SOS.");
  await play(page, "Sc1");
  await says(page, "you play again");
});

test("a win counts once, through an undo and a reload", async (t) => {
  const page = await visit(t, { storage: nearlyWon(3) });
  await play(page, "Sc1");
  await press(page, "Undo");
  await play(page, "Oc1");
  await says(page, "Only the first ending counts");
  await press(page, "Undo");
  await play(page, "Sc1");
  await reload(page);
  assert.deepEqual(await resultsOf(page), [[3, "won", false]]);

  await press(page, "Play Juno");
  await expectRecord(page, "3x1 general once");
  await expectBoard(page, "seats", "human strength:4");
  assert.equal(await button(page, "Play Juno").count(), 0);
});

test("the gallery tells wins with help apart, and starts a game with anyone", async (t) => {
  const earlier = { format: 1, strength: 1, outcome: "won", helped: false, ended: 1 };
  const storage = { ...nearlyWon(3), "sos:result:b": JSON.stringify(earlier) };
  const page = await visit(t, { storage });
  await page.locator("sos-board").evaluate((board) => board.load("3x1 Sa1"));
  await page.locator("sos-board").evaluate((board) => board.load("3x1 Sa1 Ob1"));
  await play(page, "Sc1");
  await press(page, "Opponents");
  await page.getByRole("radio", { name: "1 Pip 400 Beaten", exact: true }).waitFor();
  const finn = page.getByRole("radio", { name: /^3 Finn \d+ Beaten with hints or undo/ });
  assert.ok(await finn.isChecked());
  assert.equal(
    await textOf(page.getByRole("table")),
    "Won Drawn Lost On your own 0 0 0 With hints or undo 1 0 0",
  );
  await assertAccessible(page);
  await page.getByText("Astra").click();
  await confirm(page, "Play Astra");
  await expectBoard(page, "seats", "human strength:12");
});

test("a change of opponent in mid-game beats nobody", async (t) => {
  const page = await visit(t, { storage: nearlyWon(1) });
  await press(page, "Menu", "Players");
  await page.getByLabel("Who plays seat 2").selectOption("12 · Astra");
  await confirm(page, "Save");
  await play(page, "Sc1");
  await button(page, "Rematch").waitFor();
  assert.deepEqual(await resultsOf(page), []);
});

test("a heavy loss to a released level offers a lesson, and the next an easier game", async (t) => {
  const seats = [{ name: "", level: 2, colour: 1, wins: 0 }, person("", 0)];
  const doomed = (id, updated) => savedGame(id, "7x1 general once Ob1 Od1 Of1", { seats, updated });
  const page = await visit(t, { storage: { ...doomed("a", 1), ...doomed("b", 2) } });
  assert.deepEqual(await boardHas(page, "names"), ["Kiko", ""]);
  await play(page, "Sa1");
  await press(page, "Lesson");
  await page.locator("#panel").getByRole("heading").waitFor();
  await press(page, "Menu", "Recent games");
  await page.getByText("Resume").click();
  await play(page, "Sa1");
  await button(page, "Play Mimi").waitFor();
});

test("a lesson that has been finished is not offered again: the list is", async (t) => {
  const seats = [{ name: "", level: 2, colour: 1, wins: 0 }, person("", 0)];
  const finished = LESSONS.map(({ id }) => [`sos:lesson:${id}`, '{"format":1,"solved":1}']);
  const doomed = savedGame("a", "7x1 general once Ob1 Od1 Of1", { seats });
  const page = await visit(t, { storage: { ...doomed, ...Object.fromEntries(finished) } });
  await play(page, "Sa1");
  await press(page, "Lesson");
  await page.getByRole("dialog", { name: "Lessons" }).waitFor();
});
