// The result card, Progress and Today, as a player meets them.

import assert from "node:assert/strict";
import { test } from "node:test";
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
  await assertAccessible(page);
  await press(page, "Close");

  await doubleTap(button(page, "Play Lola"));
  await expectBoard(page, "seats", "human strength:2");
  assert.equal(await boardHas(page, "record"), "6x6 general once");
  assert.equal(await textOf(card), "");
});

test("a game that is left far behind is rated as a loss until it is taken up again", async (t) => {
  const behind = "7x7 general once Ob1 Od1 Of1 Oa7 Sa1 Sc1 Se1 Sg1 Og7";
  const storage = {
    ...savedGame("close", "6x6 general once Sa1 Oa6 Ob1 Sc1 Of6", { seats }),
    ...savedGame("behind", behind, { seats, updated: 2 }),
  };
  const page = await visit(t, { storage });
  const ratedGames = async () => {
    await press(page, "Menu", "Progress");
    const [, count] = /Rated games (\d+)/.exec(await textOf(page.getByRole("dialog")));
    await confirm(page, "Close");
    return Number(count);
  };
  assert.equal(await ratedGames(), 0);
  const warning = page.getByText("rated as a loss until you resume it");
  await press(page, "New game");
  await warning.waitFor();
  await confirm(page, "Start");
  assert.equal(await ratedGames(), 1);
  await press(page, "Menu", "Progress");
  const progress = await textOf(page.getByRole("dialog", { name: "Progress" }));
  assert.match(progress, /losses until you resume them: 1\./);
  assert.doesNotMatch(progress, /about as well as/);
  await press(page, "Close", "New game");
  await button(page, "Start").waitFor();
  assert.equal(await warning.count(), 0);
  await press(page, "Close", "Menu", "Recent games");
  await page.getByText("A loss until resumed").click();
  await expectRecord(page, behind);
  assert.equal(await ratedGames(), 0);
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
