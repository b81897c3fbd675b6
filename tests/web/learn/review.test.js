import assert from "node:assert/strict";
import test from "node:test";
import { createGame } from "sos-board/engine";
import {
  boardHas,
  expectBoard,
  expectRecord,
  person,
  press,
  reload,
  savedRecords,
  textOf,
} from "../page/support.js";
import { assertAccessible, PHONE } from "../support/index.js";
import { cell, reviewed, says, spoken, visitGame } from "./support.js";

/** Ben takes a point on move 4, and so must open the trap. */
const GREEDY = "6x1 general once Sa1 Sd1 Sf1 Oe1 Ob1 Sc1";

/** Move 28 misses a point, and move 35 opens a chain of 38. */
const LONG_CHAIN = `8x8 general once Of5 Sh5 Sb1 Se3 Sh8 Sc4 Sd8 Se7 Sf1 Sh4 Oa3 Sa8 Od1 Sa5 Sa1 Sd5
  Oc1 Sd2 Sg8 Oe1 Sb8 Oc8 Oa2 Oe5 Oa4 Ob3 Sh2 Sg2 Oh3 Sa7 Oa6 Oh1 Oh7 Sh6 Sc2 Oc3 Sb4 Sb2 Sd4 Sf6 Od3
  Og5 Sf4 Se4 Of3 Sd6 Oc5 Se6 Og7 Sg6 Sg4 Se2 Og3 Sf2 Sb5 Sc6 Sb6 Ob7 Oc7 Od7 Sf8 Of7 Se8 Og1`;

/** Move 11 offers a point. To take it loses by 1, and to spoil it wins by 4. */
const DECLINED = `6x6 general once Sc1 Sd6 Sf5 Sa2 Oa3 Sa4 Sf3 Of4 Sc6 Ob5 Sd1 Se2 Oa1 Ob1 Of6 Oe6 Se1
  Se5 Sb2 Oc4 Od3 Sf2 Sa5 Sc5 Sc3 Se3 Od2 Od4 Od5 Sc2 Se4 Ob3 Sb4 Sb6 Sf1 Sa6`;

/** Resolves once nothing clips the element. */
const isWhollyInView = (element) =>
  new Promise((seen, missed) => {
    const look = (entries) => entries.at(-1).intersectionRatio >= 0.99 && seen();
    new IntersectionObserver(look, { threshold: 0.99 }).observe(element);
    setTimeout(() => missed(new Error(`${element.outerHTML.slice(0, 60)} is cut off`)), 20_000);
  });

async function review(t, record, game, options) {
  const page = await visitGame(t, record, { game: { stage: "over", ...game }, ...options });
  await press(page, "Review");
  return page;
}

test("a review finds where the game was thrown away, and plays on from there", async (t) => {
  const page = await review(t, GREEDY);
  await reviewed(page);
  assert.equal(
    await says(page, "win slip"),
    "Move 4, Ben: O at e1 scored 1, but the extra turn had to be played. That let the win slip. " +
      "Proved Best play: Ben by 1. After the move played: a draw.",
  );
  assert.equal(await spoken(page, "e1"), "e1, empty, played next: O");
  await press(page, "Show it");
  await says(page, "Better: S at e1 gives up 1 to keep the last quiet move.");
  assert.equal(await spoken(page, "e1"), "e1, empty, suggested: S");

  await page.getByRole("slider").press("ArrowRight");
  assert.match(await says(page, "Move 5"), /Proved Best play from here: a draw\./);
  await page.getByRole("slider").press("End");
  await says(page, "The game turned on move 4.");
  await page.getByRole("button", { name: /^4\. Ben: O at e1 Turning point −1$/ }).click();
  await expectBoard(page, "cursor", 3);

  await press(page, "Play on from here");
  await expectRecord(page, "6x1 general once Sa1 Sd1 Sf1");
  assert.deepEqual(await boardHas(page, "names"), ["Ana", "Ben"]);
  assert.deepEqual(await savedRecords(page), ["6x1 general once Sa1 Sd1 Sf1", GREEDY]);
});

test("playing on from a game with a friend elsewhere waits for nobody", async (t) => {
  const seats = [person("Ana", 0, 2), { ...person("Ben", 1), remote: true }];
  const page = await review(t, GREEDY, { seats });
  await page.getByRole("slider").fill("1");
  await press(page, "Play on from here");
  await expectRecord(page, "6x1 general once Sa1");
  assert.equal(await boardHas(page, "seats"), "human human");
  assert.equal(await textOf(page.locator("#tally")), "");
});

test("it praises the best move, and gives each player's accuracy with its method", async (t) => {
  const page = await review(t, GREEDY);
  await reviewed(page);
  await page.getByRole("button", { name: /^2\. Ben: .*Best$/ }).click();
  assert.match(
    await says(page, "Well played!"),
    /sets a trap.* Proved No move is better: Ben by 1\. With /,
  );
  await page.getByRole("button", { name: /^Accuracy Ana \d+% Ben 50%$/ }).click();
  assert.match(
    await says(page, "Accuracy is the share of proved turns"),
    /Ben: 50% \(1 of 2\)\. Best move: 2\. Worst: 4\./,
  );
});

/** The strength from which the engine's opponents all give a point to someone who copies them. */
async function weakestToSacrifice() {
  for (let strength = 11; ; strength--) {
    const game = await createGame("8x8 Sa3 Sh3 Sd2 Se2");
    game.play(await game.bestMove({ strength, seed: 1 }));
    if (!game.legalMoves().some((move) => scores(game, move))) return strength + 1;
  }
}

function scores(game, move) {
  const { lines } = game.play(move);
  game.undo();
  return lines.length > 0;
}

test("a strong opponent's unproved gift of a point is not listed as a mistake", async (t) => {
  const listed = async (strength) => {
    const seats = [{ name: "", level: 1, strength, colour: 0, wins: 0 }, person("Ben", 1)];
    const page = await review(t, "8x8 general once Sa1 Sh8 Ob1 Sc1 Og8 resigned=2", { seats });
    await reviewed(page);
    return page.locator(".moments .slip > :first-child").allTextContents();
  };
  const first = await weakestToSacrifice();
  assert.deepEqual(await listed(first - 1), ["3.", "5."]);
  assert.deepEqual(await listed(first), ["5."]);
});

test("the quiet moves that it counts are numbered on the board", async (t) => {
  const page = await review(t, "8x1 simple once start=S----OOO Sd1 Oe1 Ob1 Sc1");
  assert.match(
    await says(page, "left the last quiet move"),
    /quiet moves, 1 to 2: then only traps/,
  );
  const marks = await boardHas(page, "marks");
  assert.deepEqual(
    ["d1", "e1", "b1", "c1"].map((name) => marks[name].label),
    ["1", "2", "×", "×"],
  );
});

test("quiet moves that are too many to count are not numbered", async (t) => {
  const page = await review(t, "5x5 simple once Se3 Sd1 Sc4 Sa1 Sb5 Sa5 Sb2 Od5 resigned=2");
  await reviewed(page);
  await page.getByRole("slider").fill("1");
  assert.doesNotMatch(await says(page, "S at d1 left the last quiet move"), /1 to \d+/);
  assert.deepEqual(Object.keys(await boardHas(page, "marks")), ["d1"]);
});

test("a proved mistake becomes a puzzle, also in a game that was lost anyway", async (t) => {
  const page = await review(t, "6x1 general once start=S--S-S mover=2 scores=5-0 Oe1 Ob1 Sc1");
  await reviewed(page);
  await page.getByRole("button", { name: /^1\. Ben/ }).click();
  await press(page, "Find the better move");
  await says(page, "Ben played O at e1. Find the best move instead.");
  await cell(page, "b1").press("O");
  await says(page, "There is better.");
  await press(page, "Try again");
  await cell(page, "e1").press("S");
  assert.match(await says(page, "You found it!"), /Best play from here: Ana by 4\.$/);
  await press(page, "Back to review");
  await says(page, "Move 1, Ben");
});

test("any line can be tried and left again, and nothing is saved", async (t) => {
  const page = await review(t, GREEDY);
  await reviewed(page);
  await press(page, "Best line");
  assert.match(await says(page, "Ben by 1"), /^Best line: Se1 /);
  assert.equal(await spoken(page, "e1"), "e1, empty, move 1: S");
  await press(page, "Back to review");
  await cell(page, "b1").press("O");
  await says(page, "Best play from here: Ana by");
  await press(page, "Back to review");
  await says(page, "Move 4");
  assert.equal(await boardHas(page, "record"), GREEDY);
  assert.deepEqual(await savedRecords(page), [GREEDY]);
});

test("a resigned game is judged by its moves, and can be tried from where it stopped", async (t) => {
  const page = await review(t, "6x1 general once Sa1 Sd1 Sf1 resigned=2");
  await reviewed(page);
  await page.getByRole("slider").press("End");
  assert.match(await says(page, "Ben resigned here."), /Proved Best play from here: Ben by 1\./);
  await press(page, "Best line");
  await says(page, "Best line: Se1");
});

test("a phone lists the mistakes, says what each did, and keeps its place on a reload", async (t) => {
  const page = await review(t, LONG_CHAIN.replace(/\s+/g, " "), {}, PHONE);
  const chip = (number) => page.getByRole("button", { name: new RegExp(`^${number}\\. `) });
  await chip(28).waitFor();
  const boardBox = () => page.locator("sos-board").boundingBox();
  const before = await boardBox();
  await chip(28).tap();
  await says(page, "S at g2 missed a point.");
  await chip(35).tap();
  await says(page, "S at c2 opened a chain of 38.");
  assert.equal(await chip(35).getAttribute("aria-current"), "true");
  assert.equal(await spoken(page, "c2"), "c2, empty, played next: S");
  const counts = Object.values(await boardHas(page, "marks")).map(({ label = 0 }) => Number(label));
  assert.equal(Math.max(...counts), 38);
  assert.deepEqual(await boardBox(), before);
  assert.ok(await page.$eval("#panel", (panel) => panel.scrollWidth <= panel.clientWidth));
  await assertAccessible(page);

  await reload(page);
  await says(page, "opened a chain of 38.");
});

test("on a low phone the whole board and the whole card are in view", async (t) => {
  const page = await review(t, LONG_CHAIN.replace(/\s+/g, " "), {}, PHONE);
  // Until then, a chip moves along as those before it are found.
  await reviewed(page);
  await page.getByRole("button", { name: /^35\. / }).tap();
  await says(page, "opened a chain of 38.");
  for (const viewport of [
    { width: 390, height: 720 },
    { width: 360, height: 560 },
  ]) {
    await page.setViewportSize(viewport);
    for (const part of [cell(page, "a1"), cell(page, "h8"), page.locator(".review")]) {
      await part.evaluate(isWhollyInView);
    }
    assert.ok(await page.$eval(".message", (box) => box.scrollHeight <= box.clientHeight + 1));
  }
});

test("a chip keeps the focus while the review finds more", async (t) => {
  const game = { stage: "over" };
  const page = await visitGame(t, LONG_CHAIN.replace(/\s+/g, " "), { game });
  await page.evaluate(() => {
    const watcher = new MutationObserver(() => {
      const chips = [...document.querySelectorAll(".moments button")];
      const mistake = chips.find((chip) => chip.textContent.startsWith("35."));
      mistake?.focus();
      if (mistake) watcher.disconnect();
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });
  await press(page, "Review");
  await reviewed(page);
  assert.match(await page.evaluate(() => document.activeElement.textContent), /^35\. /);
});

test("an estimated mistake is listed as one, and a simple game has no margin", async (t) => {
  const page = await review(t, "12x12 simple once Sa1 Sl12 Sf6 Og7 Sh8");
  await reviewed(page);
  assert.match(
    await says(page, "Move 4"),
    /O at g7 offered the winning line\. That may have thrown the game away\..* Estimate Best play: a draw\. After the move played: a win for Ana\.$/,
  );
  assert.match(
    await textOf(page.locator(".moments")),
    /4\. ?Ben: O at g7 Turning point, Estimate \?/,
  );
});

test("an offer that is best left is not blamed on its point alone", async (t) => {
  const page = await review(t, DECLINED);
  await reviewed(page);
  await page.getByRole("slider").fill("10");
  await says(page, "That threw the game away. The best answer was to leave it, with S at e2.");
});

test("a review says who wins a solved board, though it cannot reach the start", async (t) => {
  const page = await review(t, "6x6 simple once Oa1 Of6 Sb1 Sc1 Oa2 Oa3 Oa4 Od1 Se1");
  await page.getByRole("slider").press("End");
  await says(page, "Proved Best play from the start: a win for Ben.");
  await page.getByRole("slider").press("Home");
  await says(page, "Proved Best play from here: a win for Ben.");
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
  assert.equal(await page.locator(".moments .slip").count(), 0);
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
  await says(page, "Move 3, Player 3: S at c1.");
});

test("the accuracy comes in while a line is being tried", async (t) => {
  const page = await visitGame(t, GREEDY, { game: { stage: "over" } });
  // Pressed from inside the page, so that the review has found nothing yet.
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(".working:not([hidden])")) return;
      observer.disconnect();
      document.querySelector("sos-board").seek(0);
      document.querySelector(".review .extra").click();
    });
    observer.observe(document.body, { attributes: true, subtree: true });
  });
  await press(page, "Review");
  await says(page, "Best line:");
  await reviewed(page);
  assert.match(await textOf(page.getByRole("button", { name: /^Accuracy/ })), /\d+%/);
});
