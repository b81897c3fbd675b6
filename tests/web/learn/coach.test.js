// Hints and overlays on the page.

import assert from "node:assert/strict";
import test from "node:test";
import {
  boardHas,
  button,
  doubleTap,
  expectBoard,
  expectRecord,
  person,
  play,
  press,
  savedRecords,
  startNewGame,
  stored,
  visit,
} from "../page/support.js";
import { DESKTOP, PHONE } from "../support/index.js";
import { cell, says, spoken, visitGame } from "./support.js";

const showOutcomes = (page) => page.getByRole("radio", { name: "Outcomes" }).check();

test("a hint gives a move, its reason and its proof", async (t) => {
  for (const [record, words] of Object.entries({
    "6x1 general once Sa1 Sd1 Sf1":
      "S at e1 gives up 1 to keep the last quiet move. After it, only traps (×) are left. Proved With best play it is a win by 1.",
    "6x1 simple once Sa1": "S at d1 sets a trap at b1 and c1. Proved With best play it is a win.",
    "5x1 general once Sa1 Ob1 Od1 Se1": "S at c1 scores 2. Proved With best play it is a win by 2.",
  })) {
    const page = await visitGame(t, record);
    await press(page, "Hint");
    assert.equal(await says(page, "Proved"), words);
    assert.equal(await boardHas(page, "record"), record);
  }
});

test("a tap on the hinted cell writes the hinted letter, and the hint goes", async (t) => {
  const page = await visitGame(t, "5x1 simple once Sa1 Sc1");
  await press(page, "Hint");
  await says(page, "O at b1 completes a line and wins.");
  assert.equal(await spoken(page, "b1"), "b1, empty, suggested: O");
  await cell(page, "b1").click();
  await expectRecord(page, "5x1 simple once Sa1 Sc1 Ob1");
  await page.waitForSelector(".learn", { state: "detached" });
  assert.deepEqual(await boardHas(page, "marks"), {});
});

test("where nothing is proved, the hint is an estimate and there are no outcomes", async (t) => {
  const page = await visitGame(t, "12x12 general once Sf6");
  await press(page, "Hint");
  assert.doesNotMatch(await says(page, "Estimate"), /Proved|best play/);
  await press(page, "Menu", "Analysis");
  await showOutcomes(page);
  await says(page, "Not solved yet.");
  assert.deepEqual(await boardHas(page, "marks"), {});
});

test("analysis says what is known of an opening", async (t) => {
  for (const [record, words] of [
    ["6x5 simple once", "This position is solved. Best play: a win for Ben."],
    ["8x8 simple once", "By keeping the board symmetric, Ben cannot lose."],
  ]) {
    const page = await visitGame(t, record);
    await press(page, "Menu", "Analysis");
    assert.equal(await says(page, "Proved"), `Proved ${words}`);
  }
});

test("a line is tried from an analysis and left again, and the game stays as it was", async (t) => {
  const record = "6x1 general once Sa1 Sd1 Sf1";
  const page = await visitGame(t, record);
  await press(page, "Menu", "Analysis", "Try a line");
  await says(page, "Best play from here: Ben by 1.");
  await cell(page, "e1").press("O");
  assert.match(await says(page, "Best play from here: a draw."), /^O at e1 scores 1\./);
  await press(page, "Back to analysis");
  await says(page, "× is a trap");
  await expectRecord(page, record);
  assert.deepEqual(await savedRecords(page), [record]);
});

test("the overlays are off at first, are spoken, and follow the game", async (t) => {
  const page = await visitGame(t, "8x1 general once Sa1 Sd1 Sf1");
  assert.equal(await spoken(page, "e1"), "e1, empty");
  await press(page, "Menu", "Analysis");
  await says(page, "× is a trap, where both letters offer: b1 and c1.");
  assert.equal(await spoken(page, "b1"), "b1, empty, trap, S: offers 1, O: offers 1");
  assert.equal(await spoken(page, "e1"), "e1, empty, O: scores 1");
  assert.equal(await spoken(page, "h1"), "h1, empty, S: offers 1");

  await play(page, "Sg1 Sh1");
  await showOutcomes(page);
  await says(page, "Best: S at e1.");
  assert.equal(await spoken(page, "e1"), "e1, empty, S: a win by 1, O: a draw");

  await press(page, "Undo");
  await page.getByRole("gridcell", { name: /^h1, empty, S: a / }).waitFor();
  await press(page, "Close");
  await expectBoard(page, "marks", {});
});

test("a hint shows over an overlay, and both keep working", async (t) => {
  for (const view of [DESKTOP, PHONE]) {
    const page = await visitGame(t, "6x1 general once Sa1 Sd1 Sf1", view);
    await press(page, "Menu", "Analysis");
    await says(page, "× is a trap");
    await press(page, "Hint");
    await says(page, "S at e1 gives up 1");
    assert.equal(await spoken(page, "e1"), "e1, empty, suggested: S");
    await page.getByRole("gridcell", { name: /^b1, empty, trap/ }).waitFor();
    await page.getByRole("radio", { name: "Points and traps" }).click();
    await says(page, "× is a trap");
    assert.equal(await spoken(page, "e1"), "e1, empty, O: scores 1");
    await press(page, "Hint");
    await showOutcomes(page);
    await says(page, "Best: S at e1.");
  }
});

test("on a phone the board stays still for a hint, which shows the cell that it names", async (t) => {
  const view = { ...PHONE, viewport: { width: 390, height: 720 } };
  const page = await visitGame(t, "6x6 general once Sa4 Sc4", view);
  const place = await page.getByRole("grid").boundingBox();
  await doubleTap(button(page, "Hint"));
  await says(page, "O at b4 scores 1.");
  assert.deepEqual(await page.getByRole("grid").boundingBox(), place);
  assert.equal(await page.locator(".spotlit").getAttribute("data-cell"), "b4");
  await doubleTap(cell(page, "b4"));
  assert.equal(await boardHas(page, "record"), "6x6 general once Sa4 Sc4 Ob4");
  assert.deepEqual(await page.getByRole("grid").boundingBox(), place);
  assert.equal((await stored(page, "game")).a[0].game.helped, true);
});

test("a hint on a board larger than the screen is brought into view", async (t) => {
  const page = await visitGame(t, "26x26 general once Sx24 Oy25", PHONE);
  await press(page, "Hint");
  await says(page, "S at z26");
  await cell(page, "z26").evaluate(
    (hinted) =>
      new Promise((seen) => {
        const look = (entries) => entries.at(-1).isIntersecting && seen();
        new IntersectionObserver(look, { threshold: 0.9 }).observe(hinted);
      }),
  );
});

test("with a turn in hand, a cell that would be a trap sets up a point", async (t) => {
  const page = await visitGame(t, "6x6 general per-line Sa6 Sd6 Sa1 Se1 Ob1 Of4 Od1 Sc1");
  await press(page, "Menu", "Analysis");
  assert.equal(await says(page, "→"), "+ scores, → sets up a point for the next turn in hand.");
  for (const name of ["b6", "c6"]) {
    assert.match(await spoken(page, name), /empty, S: sets up 1, O: sets up 1$/);
  }
});

test("an overlay stays for a variation, and goes with its game", async (t) => {
  const page = await visitGame(t, "8x1 general once Sa1 Sh1");
  await press(page, "Menu", "Analysis");
  await says(page, "+ scores");
  await press(page, "Previous move");
  await play(page, "Sd1");
  assert.equal(await page.locator(".learn").count(), 1);
  await says(page, "both letters offer: b1 and c1.");
  await startNewGame(page);
  assert.equal(await page.locator(".learn").count(), 0);
});

test("three players get facts, and no claim about best play", async (t) => {
  const seats = [0, 1, 2].map((colour) => person("", colour));
  const page = await visitGame(t, "3x1 general once players=3 Sa1 Ob1", { game: { seats } });
  await press(page, "Hint");
  assert.equal(
    await says(page, "Estimate"),
    "S at c1 scores 1. Estimate With three or more players, no move is provably best.",
  );
  await press(page, "Menu", "Analysis");
  await says(page, "+ scores");
  assert.equal(await spoken(page, "c1"), "c1, empty, S: scores 1");
  assert.equal(await page.getByRole("radio", { name: "Outcomes" }).count(), 0);
});

test("a game with no take-backs gets no help", async (t) => {
  const page = await visitGame(t, "4x4 general once Sa1", { game: { takeBacks: false } });
  assert.equal(await button(page, "Hint").count(), 0);
  await press(page, "Menu");
  await button(page, "Lessons").waitFor();
  assert.equal(await button(page, "Analysis").count(), 0);
});

test("a position opened by link gets a hint", async (t) => {
  const page = await visit(t, { hash: "#3x1,Sa1,Ob1" });
  await press(page, "Hint");
  await says(page, "c1");
});

test("the element's hint is for the position shown, and can be cancelled", async (t) => {
  const page = await visit(t, { hash: "#3x1,Sa1,Ob1,Sc1" });
  const found = await page.$eval("sos-board", async (board) => {
    board.seek(2);
    const { move, reason } = await board.hint();
    const stop = new AbortController();
    const cancelled = board.hint({ signal: stop.signal }).catch(({ name }) => name);
    stop.abort();
    return [move, reason, await cancelled];
  });
  assert.deepEqual(found, ["Sc1", "scores", "AbortError"]);
});
