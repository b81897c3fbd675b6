// A game between friends who send links: links opened twice, and rematches.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "../support/index.js";
import {
  boardHas,
  button,
  confirm,
  copied,
  expectRecord,
  play,
  press,
  savedGame,
  savedRecords,
  setHash,
  startNewGame,
  textOf,
  visit,
} from "./support.js";

const BEGUN = "4x4 general once Sa1";
const answered = savedGame("a", `${BEGUN} Ob2`, { linkAt: 1 });
const won = savedGame("a", "3x1 general once Sa1 Ob1 Sc1", { stage: "over", linkAt: 2 });

const step = (page) => textOf(page.locator("#link-step"));

test("a link opened again after the reply resumes the game, and says so", async (t) => {
  const page = await visit(t, { storage: answered, hash: "#4x4,Sa1" });
  assert.deepEqual(await savedRecords(page), [`${BEGUN} Ob2`]);
  assert.deepEqual(await boardHas(page, "names"), ["Ana", "Ben"]);
  await page.getByText("already answered").waitFor();
  await press(page, "Send link");
  assert.equal(await copied(page), `${page.url()}#4x4,general,once,Sa1,Ob2`);
});

test("on a phone that notice leaves New game in reach, and goes with its game", async (t) => {
  const page = await visit(t, { ...PHONE, storage: answered, hash: "#4x4,Sa1" });
  await startNewGame(page);
  assert.equal(await button(page, "Open as new").count(), 0);
});

test("another friend's link with the same moves can still be a game of its own", async (t) => {
  const page = await visit(t, { storage: answered });
  await press(page, "Menu", "Open a game");
  await page.getByLabel("Paste a link or a record").fill("https://example.org/#4x4,Sa1");
  await confirm(page, "Open");
  assert.equal(await boardHas(page, "record"), `${BEGUN} Ob2`);
  await press(page, "Open as new");
  await expectRecord(page, BEGUN);
  assert.deepEqual(await savedRecords(page), [BEGUN, `${BEGUN} Ob2`]);
});

test("a link that starts as the last game did is a new game", async (t) => {
  const page = await visit(t, { storage: won, hash: "#3x1,Sa1" });
  assert.equal(await boardHas(page, "record"), "3x1 general once Sa1");
});

test("a rematch by link names who starts, and offers the link", async (t) => {
  const page = await visit(t, { storage: won });
  await press(page, "Rematch");
  await expectRecord(page, "3x1 general once");
  assert.match(await step(page), /^Ben starts/);
  await press(page, "Send link");
  const link = await copied(page);

  const friend = await visit(t, { hash: new URL(link).hash });
  assert.equal(await step(friend), "Play your turn, then send the link.");
  assert.equal(await button(friend, "Send link").count(), 0);
  await play(page, "Sa1");
  assert.equal(await step(page), "Now send the link to the next player.");
});

test("a rematch that waits for its first link outlasts other games", async (t) => {
  const page = await visit(t, { storage: won });
  await press(page, "Rematch");
  await setHash(page, "5x5,Se5");
  await press(page, "Menu", "Recent games");
  await page.getByRole("dialog").waitFor();
  assert.equal(await page.getByRole("button", { name: /Ben: 0 Ana: 0 3×1 · 0 moves/ }).count(), 1);
  await setHash(page, "3x1,Ob1");
  await expectRecord(page, "3x1 general once Ob1");
  assert.equal(await textOf(page.locator("#tally")), "Ana: 1 win Ben: 0 wins");
});

test("a first game by link may be a named friend's to start", async (t) => {
  const page = await visit(t, { storage: answered });
  await startNewGame(page);
  assert.match(await step(page), /^Ana starts/);
});
