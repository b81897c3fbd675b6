import assert from "node:assert/strict";
import test from "node:test";
import { createGame } from "sos-board/engine";
import {
  boardHas,
  button,
  expectBoard,
  expectRecord,
  person,
  press,
  savedRecords,
  textOf,
} from "../page/support.js";
import { reviewed, says, spoken, visitGame } from "./support.js";

/** Ben takes a point on move 4, and so must open the trap. */
const GREEDY = "6x1 general once Sa1 Sd1 Sf1 Oe1 Ob1 Sc1";

async function review(t, record, game) {
  const page = await visitGame(t, record, { game: { stage: "over", ...game } });
  await press(page, "Review");
  return page;
}

test("a review finds where the game was thrown away, and plays on from there", async (t) => {
  const page = await review(t, GREEDY);
  await reviewed(page);
  assert.equal(
    await says(page, "threw"),
    "Move 4, Ben: O at e1 threw the game away. " +
      "Better: S at e1 gives up 1 to keep the last quiet move. " +
      "Proved Best play from here: Ben by 1.",
  );
  assert.equal(await spoken(page, "e1"), "e1, empty, suggested: S");
  assert.match(await textOf(page.locator(".slips")), /4\. Ben: O at e1 −1$/);

  await page.getByRole("slider").press("ArrowRight");
  assert.match(await says(page, "Move 5"), /Proved Best play from here: a draw\.$/);
  await page.getByRole("slider").press("End");
  await says(page, "The game turned on move 4.");
  await press(page, "Turning point");
  await expectBoard(page, "cursor", 3);

  await press(page, "Play on from here");
  await expectRecord(page, "6x1 general once Sa1 Sd1 Sf1");
  assert.deepEqual(await boardHas(page, "names"), ["Ana", "Ben"]);
  assert.deepEqual(await savedRecords(page), ["6x1 general once Sa1 Sd1 Sf1", GREEDY]);
});

test("the graph draws the lead, and a bar for each position that somebody wins", async (t) => {
  const page = await review(t, "3x1 general once Sa1 Ob1 Sc1");
  await reviewed(page);
  const drawn = (kind) => page.locator(`.graph ${kind}`).first().getAttribute("d");
  assert.equal(await drawn(".score"), "M0 0L1 0L2 0L3 -1");
  assert.equal(await drawn(".bars"), "M1.5 0v-1h1V0zM2.5 0v-1h1V0z");
  assert.equal(await drawn(".bars.estimated"), "");
});

test("a game with no mistake is said to have none", async (t) => {
  const page = await review(t, "3x1 general once Oa1 Ob1 Oc1");
  await says(page, "Nobody threw this game away");
  assert.equal(await button(page, "Turning point").count(), 0);
});

test("a long review shows its progress, can be stopped, and keeps what it found", async (t) => {
  const game = await createGame("20x20");
  for (let at = 0; at < 400; at++) {
    game.play(`S${String.fromCharCode(97 + (at % 20))}${Math.floor(at / 20) + 1}`);
  }
  const page = await visitGame(t, game.record, { game: { stage: "over" } });
  // Pressed from inside the page, so that a slow test cannot let the review finish first.
  await page.evaluate(() => {
    const stopOnceBegun = () =>
      document.querySelector("progress")?.value > 1 &&
      document.querySelector(".working button").click();
    new MutationObserver(stopOnceBegun).observe(document.body, { attributes: true, subtree: true });
  });
  await press(page, "Review");
  await reviewed(page);
  assert.ok(await page.$eval("progress", ({ value, max }) => value < max));
  await page.getByRole("slider").press("End");
  await page.getByRole("slider").press("ArrowLeft");
  await says(page, "Proved Best play from here: a draw.");

  await press(page, "Back to my game");
  await page.waitForSelector("sos-board#board");
  assert.equal(await boardHas(page, "record"), game.record);
});

test("three players get a graph of the scores, and no verdict", async (t) => {
  const seats = [0, 1, 2].map((colour) => person("", colour));
  const page = await review(t, "3x1 general once players=3 Sa1 Ob1 Sc1", { seats });
  await says(page, "the graph shows only the scores");
  assert.equal(await page.locator(".graph .own").count(), 3);
  await page.getByRole("slider").press("ArrowLeft");
  assert.equal(await says(page, "Move 3"), "Move 3, Player 3: S at c1.");
});
