import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  boardHas,
  button,
  confirm,
  dialogClosed,
  expectBoard,
  expectRecord,
  fillStorage,
  openTab,
  play,
  press,
  reload,
  savedGame,
  savedRecords,
  setHash,
  startNewGame,
  storageOf,
  textOf,
  visit,
} from "./support.js";

const BEGUN = "4x4 general once Sa1";
const WON = "3x1 general once Sa1 Ob1 Sc1";
const begun = savedGame("a", BEGUN);

async function pickRecent(page, name) {
  await press(page, "Menu", "Recent games");
  await page.getByRole("dialog").getByRole("button", { name }).click();
  await dialogClosed(page);
}

test("the game, seats, names and settings survive a reload, and a tab that is gone", async (t) => {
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
    assert.equal(await tab.evaluate(() => getComputedStyle(document.body).colorScheme), "dark");
  }
});

test("a new game and a link both leave the unfinished game to resume", async (t) => {
  const page = await visit(t, { storage: begun, timezoneId: "UTC" });
  await startNewGame(page);
  await play(page, "Od4");
  await setHash(page, "5x5,Se5");
  await expectRecord(page, "5x5 general once Se5");
  assert.deepEqual(await savedRecords(page), [
    "4x4 general once Od4",
    BEGUN,
    "5x5 general once Se5",
  ]);

  await pickRecent(page, /Ana: 0 Ben: 0 4×4 · 1 move · .*1970 Resume/);
  await play(page, "Ob2");
  await reload(page);
  await expectRecord(page, `${BEGUN} Ob2`);
  assert.equal((await savedRecords(page)).length, 3);
});

test("a finished game replays from its start, and a move there leaves it whole", async (t) => {
  const page = await visit(t, {
    storage: { ...savedGame("w", WON, { stage: "over", updated: 0 }), ...begun },
  });
  await pickRecent(page, /Replay/);
  await expectRecord(page, WON);
  await expectBoard(page, "cursor", 0);
  await press(page, "Next move");
  await play(page, "Sb1");
  assert.deepEqual(await savedRecords(page), [WON, "3x1 general once Sa1 Sb1", BEGUN]);
});

test("each deleted game can be restored", async (t) => {
  const page = await visit(t, {
    storage: {
      ...savedGame("w", WON, { stage: "over", updated: 0 }),
      ...savedGame("b", `${BEGUN} Ob2`, { updated: 0 }),
      ...begun,
    },
  });
  await press(page, "Menu", "Recent games", "Delete this game", "Delete this game");
  assert.deepEqual(await savedRecords(page), [BEGUN]);
  await press(page, "Restore", "Restore");
  assert.deepEqual(await savedRecords(page), [WON, BEGUN, `${BEGUN} Ob2`]);
});

test("5,000 games are listed a part at a time, with the finished ones in reach", async (t) => {
  const page = await visit(t, {
    storage: { ...savedGame("w", WON, { stage: "over", updated: 0 }), ...begun },
  });
  await page.evaluate(() => {
    const game = JSON.parse(localStorage.getItem("sos:game:a"));
    for (let n = 0; n < 5000; n++) {
      localStorage.setItem(`sos:game:g${n}`, JSON.stringify({ ...game, id: `g${n}` }));
    }
  });
  await press(page, "Menu", "Recent games");
  await page.getByText("Replay").waitFor();
  const shown = await page.locator(".game").count();
  assert.ok(shown <= 50, `${shown} are shown`);
  await press(page, "Show more");
  await page.locator(".game").nth(shown).waitFor();
});

test("moves made while storage was full are saved once it has room", async (t) => {
  const page = await visit(t, { storage: begun });
  await page.evaluate(fillStorage);
  await play(page, "Ob2 Od4 Sd1");
  assert.deepEqual(await savedRecords(page), [BEGUN]);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await reload(page);
  await expectRecord(page, `${BEGUN} Ob2 Od4 Sd1`);
  assert.deepEqual(await savedRecords(page), [`${BEGUN} Ob2 Od4 Sd1`]);
});

test("only finished games are ever dropped: the oldest, past fifty", async (t) => {
  const finished = Array.from({ length: 52 }, (_, n) =>
    savedGame(`w${n}`, WON, { stage: "over", updated: 10 + n }),
  );
  const page = await visit(t, { storage: Object.assign({}, begun, ...finished) });
  await startNewGame(page);
  await startNewGame(page);
  const keys = Object.keys(await storageOf(page));
  assert.equal(keys.length, 52, "fifty finished games, the unfinished one, and one empty board");
  const kept = ["a", "w0", "w1", "w2"].filter((id) => keys.includes(`sos:game:${id}`));
  assert.deepEqual(kept, ["a", "w2"]);
});

test("two tabs on one game each keep their own moves", async (t) => {
  const first = await visit(t, { storage: begun });
  const second = await openTab(first.context(), first.url());
  await play(first, "Ob2");
  await second.waitForFunction(() => localStorage.getItem("sos:game:a").includes("Ob2"));
  await play(second, "Sd4");
  await Promise.all([reload(first), reload(second)]);
  await expectRecord(first, `${BEGUN} Ob2`);
  await expectRecord(second, `${BEGUN} Sd4`);
  assert.deepEqual(await savedRecords(second), [`${BEGUN} Ob2`, `${BEGUN} Sd4`]);
});

test("moves taken back in another tab are kept when this one moves on", async (t) => {
  const first = await visit(t, { storage: savedGame("a", `${BEGUN} Ob2`) });
  const second = await openTab(first.context(), first.url());
  await press(second, "Undo");
  await first.waitForFunction(() => !localStorage.getItem("sos:game:a").includes("Ob2"));
  await startNewGame(first);
  assert.deepEqual(await savedRecords(first), [BEGUN, `${BEGUN} Ob2`]);
});

test("a game is kept when another tab replaces its last move by one that starts alike", async (t) => {
  const [mine, theirs] = ["Sa1", "Sa10"].map((move) => `10x10 general once Se5 ${move}`);
  const first = await visit(t, { storage: savedGame("a", mine) });
  const second = await openTab(first.context(), first.url());
  await press(second, "Undo");
  await play(second, "Sa10");
  await first.waitForFunction(() => localStorage.getItem("sos:game:a").includes("Sa10"));
  await startNewGame(first);
  assert.deepEqual(await savedRecords(first), [mine, theirs]);
});

test("two tabs on one game each keep their own players", async (t) => {
  const first = await visit(t, { storage: begun });
  const second = await openTab(first.context(), first.url());
  await press(first, "Menu", "Players");
  await first.getByLabel("Name in seat 1").fill("Cem");
  await confirm(first, "Save");
  await second.waitForFunction(() => localStorage.getItem("sos:game:a").includes("Cem"));
  await play(second, "Ob2");
  assert.match((await storageOf(second))["sos:game:a"], /Cem/);
  assert.deepEqual(await savedRecords(second), [BEGUN, `${BEGUN} Ob2`]);
});

test("Recent games acts on a game as it is now, not as it was listed", async (t) => {
  const page = await visit(t, { storage: begun });
  const other = await openTab(page.context(), page.url());
  const moveInOther = async (move) => {
    await play(other, move);
    await page.waitForFunction((made) => localStorage.getItem("sos:game:a").includes(made), move);
  };
  await startNewGame(page);
  await press(page, "Menu", "Recent games");
  await button(page, "Delete this game").waitFor();
  await moveInOther("Ob2");
  await press(page, "Delete this game", "Restore");
  assert.deepEqual(await savedRecords(page), [`${BEGUN} Ob2`]);

  await other.waitForFunction(() => localStorage.getItem("sos:game:a"));
  await moveInOther("Od4");
  await page.getByRole("button", { name: /Resume/ }).click();
  await dialogClosed(page);
  assert.equal(await boardHas(page, "record"), `${BEGUN} Ob2 Od4`);
  assert.deepEqual(await savedRecords(page), [`${BEGUN} Ob2 Od4`]);
});

test("a move made behind Recent games stays when its game is picked", async (t) => {
  const page = await visit(t, { storage: begun });
  await press(page, "Menu", "Recent games");
  await page.getByRole("dialog").waitFor();
  await page.$eval("sos-board", (board) => board.play("Ob2"));
  await page.getByRole("button", { name: /On the board/ }).click();
  await dialogClosed(page);
  assert.equal(await boardHas(page, "record"), `${BEGUN} Ob2`);
  assert.deepEqual(await savedRecords(page), [`${BEGUN} Ob2`]);
});

test("another game with the same moves has nothing to redo", async (t) => {
  const page = await visit(t, {
    storage: { ...begun, ...savedGame("b", `${BEGUN} Ob2`, { updated: 2 }) },
  });
  await press(page, "Undo");
  await pickRecent(page, /Resume/);
  assert.equal(await boardHas(page, "canRedo"), false);
});

const refusals = {
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  },
  full: fillStorage,
};

for (const [name, init] of Object.entries(refusals)) {
  test(`with storage ${name}, play goes on and the page says so once`, async (t) => {
    const page = await visit(t, { init, hash: "#4x4,Sa1" });
    const warning = page.getByText("not letting the page save");
    await warning.waitFor();
    await press(page, "Dismiss");
    await play(page, "Ob2");
    await startNewGame(page);
    await pickRecent(page, /2 moves/);
    await expectRecord(page, `${BEGUN} Ob2`);
    assert.equal(await warning.count(), 0);
  });
}

test("damaged and newer entries are left as they are, and stop nothing", async (t) => {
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
  const page = await visit(t, { storage: { ...unreadable, ...begun } });
  await play(page, "Ob2");
  await expectRecord(page, `${BEGUN} Ob2`);
  await startNewGame(page);
  await press(page, "Menu", "Settings");
  await page.getByLabel("Coordinates").check();
  await reload(page);
  assert.equal(await boardHas(page, "coordinates"), true);

  await press(page, "Menu", "Recent games");
  await page.getByText("7 saved games are damaged or from a newer version").waitFor();
  assert.equal(await page.getByRole("button", { name: "Resume" }).count(), 1);
  const storage = await storageOf(page);
  for (const [key, text] of Object.entries(unreadable)) assert.equal(storage[key], text, key);
});

test("the sample of format 1 opens, with every field", async (t) => {
  const storage = JSON.parse(readFileSync(new URL("samples/format-1.json", import.meta.url)));
  const page = await visit(t, { storage });
  await expectRecord(page, "5x4 general per-line players=3 word=OSO diagonals=off Oa1 Sb1 Oc1 Se4");
  assert.equal(await boardHas(page, "seats"), "human strength:9 human");
  assert.equal(await boardHas(page, "inks"), "3 1 6");
  assert.equal(await boardHas(page, "coordinates"), true);
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  assert.equal(
    await textOf(page.locator("#tally")),
    "Vera: 1 victoria Çağla: 3 victorias 2 empates",
  );
  assert.equal(await button(page, "Deshacer").count(), 0);

  await press(page, "Menú", "Partidas recientes");
  await page.getByRole("button", { name: /Tú: 1 Lola: 0 3×1.*Repasar/ }).waitFor();
  await page.getByRole("button", { name: /6×6.*Continuar/ }).click();
  await expectRecord(page, "6x6 general once Sa1 Of6");
  await button(page, "Enviar enlace").waitFor();
});
