// The result card, Progress and Today, as a player meets them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { playAFriend } from "../apart/friends.js";
import {
  boardHas,
  button,
  confirm,
  copied,
  doubleTap,
  expectBoard,
  expectRecord,
  person,
  play,
  press,
  reload,
  savedGame,
  setHash,
  startNewGame,
  textOf,
  visit,
} from "../page/support.js";
import { assertAccessible } from "../support/index.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const DAY_MS = 24 * 3600_000;
const seats = [person("", 0), { name: "", level: 1, strength: 1, colour: 1, wins: 0 }];
const entry = (key, value) => ({ [`sos:${key}`]: JSON.stringify({ format: 1, ...value }) });

/** The person writes Sa1 in the last empty cell, and wins 1-0. */
const cells = [..."123456"].flatMap((row) => [..."abcdef"].map((column) => column + row));
const filling = cells.slice(3).map((cell) => `O${cell}`);
const NEARLY_WON = `6x6 general once ${filling.join(" ")} Ob1 Sc1`;
const nearlyWon = () => savedGame("a", NEARLY_WON, { seats: [...seats].reverse() });
const earlierWin = entry("result:b", { strength: 1, outcome: "won", helped: false, ended: 1 });

test("a win shows a card that fits a phone, and Progress agrees with it", async (t) => {
  const page = await visit(t, { ...PHONE, storage: { ...nearlyWon(), ...earlierWin } });
  await play(page, "Sa1");
  const card = page.getByRole("region", { name: "Game over" });
  await card.getByRole("heading", { name: "You beat Pip 1–0" }).waitFor();
  const [, rating] = /Rating (\d+) \+\d+/.exec(await textOf(card.getByRole("status")));
  for (const [width, height] of [
    [320, 568],
    [640, 360],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    const [inner, outer] = [await card.boundingBox(), await page.locator("aside").boundingBox()];
    assert.ok(inner.y + inner.height <= outer.y + outer.height, `${width}x${height}`);
  }
  await assertAccessible(page);

  await press(page, "Menu", "Progress");
  const dialog = page.getByRole("dialog", { name: "Progress" });
  assert.match(await textOf(dialog), new RegExp(`Rating ${rating} Rated games 2 Best chain 1`));
  await dialog.getByRole("heading", { name: "Opponents beaten: 1 of 12" }).waitFor();
  assert.equal(await dialog.locator(".rating-graph").count(), 1);
  await assertAccessible(page);
  await press(page, "Close");

  await doubleTap(button(page, "Play Lola"));
  await expectBoard(page, "seats", "human strength:2");
  assert.equal(await boardHas(page, "record"), "6x6 general once");
  assert.equal(await textOf(card), "");
});

const BEHIND = "7x7 general once Ob1 Od1 Of1 Oa7 Sa1 Sc1 Se1 Sg1 Og7";
const leftNotice = (page) => page.locator("#notices").getByText("a loss until you resume it");

test("a game that is left far behind is rated as a loss until it is taken up again", async (t) => {
  const storage = {
    ...savedGame("close", "6x6 general once Sa1 Oa6 Ob1 Sc1 Of6", { seats }),
    ...savedGame("behind", BEHIND, { seats, updated: 2 }),
  };
  const page = await visit(t, { storage });
  const ratedGames = async () => {
    await press(page, "Menu", "Progress");
    const [, count] = /Rated games (\d+)/.exec(await textOf(page.getByRole("dialog")));
    await confirm(page, "Close");
    return Number(count);
  };
  assert.equal(await ratedGames(), 0);
  await startNewGame(page);
  await leftNotice(page).waitFor();
  assert.equal(await ratedGames(), 1);
  await press(page, "Menu", "Progress");
  const progress = await textOf(page.getByRole("dialog", { name: "Progress" }));
  assert.match(progress, /losses until you resume them: 1\./);
  assert.doesNotMatch(progress, /about as well as/);
  assert.equal(await page.locator(".rating-graph").count(), 0, "one game makes no graph");
  await press(page, "Close", "Menu", "Recent games");
  await page.getByText("A loss until resumed").click();
  await expectRecord(page, BEHIND);
  assert.equal(await ratedGames(), 0);
  assert.equal(await leftNotice(page).count(), 0);
});

test("a game that is far behind is not marked as a loss while its copy is played", async (t) => {
  const page = await visit(t, { storage: savedGame("behind", BEHIND, { seats }) });
  await page.$eval("sos-board", (board) => board.seek(0));
  await play(page, "Sd4");
  await expectBoard(page, "cursor", 2);
  await press(page, "Menu", "Recent games");
  assert.doesNotMatch(await textOf(page.locator(".games li", { hasText: "9 moves" })), /loss/);
});

test("every way of leaving a game far behind says so, and offers the way back", async (t) => {
  const storage = {
    ...savedGame("other", "3x1 general once Sa1"),
    ...savedGame("behind", BEHIND, { seats, updated: 2 }),
  };
  const page = await visit(t, { storage });
  const ways = [
    () => setHash(page, "4x1,Sa1"),
    () => press(page, "Menu", "Recent games", /3×1/),
    () => playAFriend(page, "By link", "Ana"),
  ];
  for (const leave of ways) {
    await leave();
    await leftNotice(page).waitFor();
    await button(page.locator("#notices"), "Resume").click();
    await expectRecord(page, BEHIND);
  }

  // A deleted game is no loss.
  await press(page, "Menu", "Recent games");
  await button(page.locator(".games li", { hasText: "9 moves" }), /Delete/).click();
  await button(page, "Restore").waitFor();
  await press(page, "Close", "Menu", "Progress");
  await page.getByText("Rated games").first().waitFor();
  assert.equal(await leftNotice(page).count(), 0);
});

test("Share sends the card as a picture, or else copies its words and link", async (t) => {
  const page = await visit(t, { storage: nearlyWon() });
  await play(page, "Sa1");
  await press(page, "Share", "Copy result");
  const words = await copied(page);
  assert.match(words, /^I beat Pip 1–0 at SOS, .*\nhttp.*#.*6x6/);

  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async (content) => Object.assign(window, { sent: content });
  });
  await press(page, "Close", "Share", "Send result");
  const sent = await page.evaluate(async () => {
    const { width, height } = await createImageBitmap(window.sent.files[0]);
    return [window.sent.text, width, height];
  });
  assert.deepEqual(sent, [words, 1080, 1350]);
});

test("a later day opens on Today, until a game is chosen", async (t) => {
  const yesterday = Date.now() - DAY_MS;
  const date = new Date(yesterday).toISOString().slice(0, 10);
  const storage = {
    ...savedGame("a", "3x1 general once Sa1 Ob1 Sc1", { stage: "over", updated: yesterday }),
    ...entry(`daily:${date}`, { mistakes: 0, hints: 0, solved: yesterday }),
    ...earlierWin,
    ...entry("last:choice", { time: yesterday }),
  };
  const page = await visit(t, { ...PHONE, storage, timezoneId: "UTC" });
  await page.getByText("Streak: 1 day").waitFor();
  assert.equal(await textOf(page.getByRole("main", { includeHidden: true })), "");
  for (const name of ["New game", "Menu", "Play a friend", "Puzzle of the day"]) {
    assert.ok(await button(page, name).isVisible(), name);
  }
  await assertAccessible(page);
  await press(page, "Solve it", "Back to my game", "Play Lola");
  await expectRecord(page, "6x6 general once");
  await reload(page);
  assert.equal(await boardHas(page, "seats"), "human strength:2");
});

test("a game in progress or a link comes before Today, which a tab also wakes to", async (t) => {
  const page = await visit(t, { storage: savedGame("a", "3x1 general once Sa1 Ob1") });
  await play(page, "Sc1");
  await button(page, "Rematch").waitFor();
  await page.clock.setFixedTime(Date.now() + DAY_MS);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await press(page, "Your last game");
  await button(page, "Rematch").waitFor();

  await page.clock.setFixedTime(Date.now() + 2 * DAY_MS);
  await page.evaluate(() => history.replaceState(null, "", "#4x1,Sa1,Sd1,Ob1,Sc1"));
  await reload(page);
  assert.equal(await boardHas(page, "record"), "4x1 general once Sa1 Sd1 Ob1 Sc1");
});

test("Recent games has the engine read each game once, unless it is far behind", async (t) => {
  const records = ["6x6 general once Sa1 Sf6", "6x6 general once Sa2 Sf5"];
  const storage = {
    ...savedGame("people", records[0]),
    ...savedGame("opponent", records[1], { seats }),
    ...savedGame("in hand", "3x1 general once Sa1", { updated: 2 }),
  };
  const page = await visit(t, { storage });
  // A record is encoded on its way into the engine.
  await page.evaluate(() => {
    const { encodeInto } = TextEncoder.prototype;
    window.encoded = [];
    TextEncoder.prototype.encodeInto = function (text, buffer) {
      window.encoded.push(text);
      return encodeInto.call(this, text, buffer);
    };
  });
  await press(page, "Menu", "Recent games");
  await page.locator(".games").waitFor();
  const encoded = await page.evaluate(() => window.encoded);
  const counts = records.map((record) => encoded.filter((text) => text === record).length);
  assert.deepEqual(counts, [1, 1]);
});
