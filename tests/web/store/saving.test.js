// Keeping games, as a player meets it: reloads, tabs, Recent games, and storage that fails.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boardHas,
  button,
  confirm,
  expectBoard,
  expectRecord,
  fillDatabase,
  openTab,
  person,
  play,
  press,
  reload,
  savedGame,
  savedRecords,
  setHash,
  startNewGame,
  storageOf,
  visit,
} from "../page/support.js";
import { assertAccessible, serve } from "../support/index.js";
import { rowsShown } from "./samples.js";
import { closeDialog, openRecent, pickRecent, recentRows, saveFile } from "./support.js";

const BEGUN = "4x4 general once Sa1";
const WON = "3x1 general once Sa1 Ob1 Sc1";
const begun = savedGame("a", BEGUN, { updated: 2 });
const won = savedGame("w", WON, { stage: "over", updated: 1 });

const warningOn = (page) => page.getByText("not letting the page save");

test("the game, seats, names and settings survive a reload, and open in a new tab", async (t) => {
  const page = await visit(t);
  await press(page, "New game");
  await page.getByLabel("Name in seat 1").fill("Ana");
  await page.getByLabel("Who plays seat 2").selectOption("2 · Lola");
  await confirm(page, "Start");
  await press(page, "Menu", "Settings");
  await page.getByLabel("Dark").check();
  await confirm(page, "Close");
  await play(page, "Sc3");
  await expectBoard(page, "cursor", 2);
  const record = await boardHas(page, "record");

  await reload(page);
  for (const tab of [page, await openTab(page.context(), page.url())]) {
    assert.equal(await boardHas(tab, "record"), record);
    assert.equal(await boardHas(tab, "seats"), "human strength:2");
    assert.deepEqual(await boardHas(tab, "names"), ["Ana", "Lola"]);
    assert.equal(await tab.locator("html").getAttribute("data-theme"), "dark");
  }
});

test("a move outlives a tab that closes before the database has it", async (t) => {
  const page = await visit(t, { storage: begun });
  const other = await openTab(page.context(), page.url());
  await setHash(other, "5x5,Se5");
  await expectRecord(other, "5x5 general once Se5");
  await page.evaluate(fillDatabase);
  await play(page, "Ob2");
  await page.close();
  await reload(other);
  assert.deepEqual(await savedRecords(other), [`${BEGUN} Ob2`, "5x5 general once Se5"]);
});

test("a tab follows another that plays on in its game, and a reload shows the latest", async (t) => {
  const first = await visit(t, { storage: begun });
  const second = await openTab(first.context(), first.url());
  await play(second, "Ob2");
  await expectRecord(first, `${BEGUN} Ob2`);
  await first.goto("about:blank");
  await play(second, "Sd4");
  const url = second.url();
  await second.close();
  await first.goto(url);
  await expectRecord(first, `${BEGUN} Ob2 Sd4`);
  assert.deepEqual(await savedRecords(first), [`${BEGUN} Ob2 Sd4`]);
});

test("a finished game outlasts an undo, a redo and a move in its replay", async (t) => {
  const page = await visit(t, { storage: won });
  await press(page, "Undo");
  assert.deepEqual(await recentRows(page), ["Ana: 1 Ben: 0 3×1 · 3 moves"]);
  await press(page, "Redo");
  await expectRecord(page, WON);
  assert.deepEqual(await savedRecords(page), [WON]);

  await startNewGame(page);
  await pickRecent(page, /Replay/);
  await expectBoard(page, "cursor", 0);
  await play(page, "Sb1");
  assert.deepEqual(await savedRecords(page), [WON, "3x1 general once Sb1"]);
});

test("any game can be deleted and brought back, also the one on the board", async (t) => {
  const page = await visit(t, { storage: { ...won, ...begun } });
  await openRecent(page);
  await press(page, "Delete this game", "Delete this game");
  await button(page, "Restore").nth(1).waitFor();
  assert.deepEqual(await savedRecords(page), []);
  await expectRecord(page, "6x6 general once");
  await button(page, "Restore").first().click();
  await expectRecord(page, BEGUN);
  await page.getByRole("button", { name: /On the board/ }).click();
  await reload(page);
  assert.deepEqual(await savedRecords(page), [BEGUN]);
});

test("a move made behind Recent games stays when its game is picked", async (t) => {
  const page = await visit(t, { storage: begun });
  await openRecent(page);
  await page.$eval("sos-board", (board) => board.play("Ob2"));
  await page.getByRole("button", { name: /On the board/ }).click();
  assert.deepEqual(await savedRecords(page), [`${BEGUN} Ob2`]);
});

test("among many games the unfinished come first, and an old one is found", async (t) => {
  const pip = { name: "", level: 1, strength: 1, colour: 1, wins: 0 };
  const finished = (id, seats, updated) => savedGame(id, WON, { seats, updated });
  const storage = Object.assign(
    { ...begun, ...finished("old", [person("Çağla", 0), person("Budi", 1)], 2) },
    finished("lost", [pip, person("", 0)], 3),
    ...Array.from({ length: 60 }, (_, at) => finished(`w${at}`, [person("", 0), pip], 10 + at)),
  );
  const page = await visit(t, { storage });
  const expectRows = (rows) =>
    page.waitForFunction(`JSON.stringify((${rowsShown})()) === '${JSON.stringify(rows)}'`);
  await openRecent(page);
  const shown = await page.evaluate(rowsShown);
  assert.deepEqual([shown.length, shown[0]], [21, "Ana: 0 Ben: 0 4×4 · 1 move"]);
  await assertAccessible(page);
  await press(page, "Show more");
  await page.locator(".game").nth(40).waitFor();

  await page.getByLabel("Result").selectOption("Lost");
  await page.getByLabel("Find a player").fill("pip");
  await expectRows(["Pip: 1 You: 0 3×1 · 3 moves"]);
  await page.getByLabel("Find a player").fill("cagla");
  await page.getByText("No game matches.").waitFor();
  await page.getByLabel("Result").selectOption("Won");
  await expectRows(["Çağla: 1 Budi: 0 3×1 · 3 moves"]);
});

test("with storage full the page warns until it has room, and a file has the game", async (t) => {
  const page = await visit(t, { init: fillDatabase, hash: "#4x4,Sa1" });
  await play(page, "Ob2");
  await reload(page);
  await warningOn(page).waitFor();
  assert.ok((await saveFile(page, "Save to a file")).text.includes(`"${BEGUN} Ob2"`));
  await page.evaluate(() => sessionStorage.setItem("hasRoom", "yes"));
  await warningOn(page).waitFor({ state: "detached" });
  assert.deepEqual(await savedRecords(page), [`${BEGUN} Ob2`]);
});

test("with storage blocked, play goes on under a warning", async (t) => {
  const init = () => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  };
  const page = await visit(t, { init, hash: "#4x4,Sa1" });
  await play(page, "Ob2");
  await startNewGame(page);
  await pickRecent(page, /2 moves/);
  await expectRecord(page, `${BEGUN} Ob2`);
  await warningOn(page).waitFor();
  await press(page, "Puzzle of the day");
  await button(page, "Back to my game").waitFor();
  assert.ok(await warningOn(page).isVisible());
});

test("damaged and newer entries of format 1 are left as they are, and stop nothing", async (t) => {
  const unreadable = {
    "sos:game:cut": '{"format":1,"id":"cu',
    "sos:game:null": "null",
    "sos:settings:page": '{"format":2,"theme":"sepia"}',
    ...savedGame("newer", BEGUN, { format: 2, updated: 9 }),
    ...savedGame("illegal", "4x4 Sa1 Oa1", { stage: "empty", updated: 8 }),
    ...savedGame("seats", BEGUN, { seats: [{ name: 7 }], updated: 7 }),
    ...savedGame("date", BEGUN, { updated: 1e99 }),
    ...savedGame("undated", BEGUN, { updated: null }),
  };
  const spare = { "sos:game:cut~": Object.values(savedGame("cut", WON, { updated: 0 }))[0] };
  const page = await visit(t, { storage: { ...unreadable, ...spare, ...begun } });
  await play(page, "Ob2");
  await press(page, "Menu", "Settings");
  await page.getByLabel("Coordinates").check();
  await reload(page);
  assert.equal(await boardHas(page, "coordinates"), true);

  await openRecent(page);
  await page.getByText("7 saved games are damaged or from a newer version").waitFor();
  await closeDialog(page);
  assert.deepEqual(await savedRecords(page), [WON, `${BEGUN} Ob2`]);
  const storage = await storageOf(page);
  for (const [key, text] of Object.entries(unreadable)) assert.equal(storage[key], text, key);
});

test("what a tab of an old version writes arrives, and its game moves on here", async (t) => {
  const page = await visit(t, { storage: begun });
  const old = await page.context().newPage();
  await old.goto(new URL("manifest.webmanifest", page.url()).href);
  const [item] = Object.entries(savedGame("a", `${BEGUN} Ob2`, { updated: 3 }));
  await old.evaluate(([key, text]) => localStorage.setItem(key, text), item);
  await expectRecord(page, `${BEGUN} Ob2`);
  assert.deepEqual(await savedRecords(page), [`${BEGUN} Ob2`]);
});

test("if an earlier version's games cannot be loaded, the page says so and a reload has them", async (t) => {
  const site = await serve(t);
  site.intercept = ({ url }, response) =>
    url.includes("/format-1-") && response.writeHead(503).end();
  const page = await visit(t, { site, storage: begun, allowErrors: [/503/] });
  await page.getByText("Your earlier games could not be loaded.").waitFor();
  site.intercept = undefined;
  await reload(page);
  assert.deepEqual(await savedRecords(page), [BEGUN]);
});
