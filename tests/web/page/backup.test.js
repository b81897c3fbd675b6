import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  fillStorage,
  play,
  press,
  reload,
  savedGame,
  savedRecords,
  startNewGame,
  storageOf,
  visit,
} from "./support.js";

const BEGUN = "4x4 general once Sa1";
const lesson = (solved) => ({ "sos:lesson:line": JSON.stringify({ format: 1, solved }) });
const backupOf = (entries, format = 1) => JSON.stringify({ kind: "sos-backup", format, entries });

/** Restores a file from the open Settings, and waits for the page's answer. */
async function restore(page, content, answer) {
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(content) };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByRole("dialog").getByText(answer).waitFor();
}

test("a backup brings games and progress to another browser, and overwrites nothing", async (t) => {
  const home = await visit(t, {
    storage: {
      ...savedGame("ahead", `${BEGUN} Ob2`),
      ...savedGame("behind", "5x5 general once Sa1"),
      ...savedGame("only", "6x6 general once Sf6"),
      ...lesson(1),
      "sos:puzzle:5x1 simple once Sa1": '{"format":1,"solved":3}',
      "sos:settings:page": '{"format":1,"theme":"dark"}',
      "another site's": "secret",
    },
  });
  const [download] = await Promise.all([
    home.waitForEvent("download"),
    press(home, "Menu", "Settings", "Save to a file"),
  ]);
  const file = readFileSync(await download.path(), "utf8");
  assert.doesNotMatch(file, /secret|dark/);

  const own = {
    ...savedGame("ahead", BEGUN),
    ...savedGame("behind", "5x5 general once Sa1 Se5"),
    ...lesson(2),
  };
  const away = await visit(t, { storage: own });
  await press(away, "Menu", "Settings");
  await restore(away, `\uFEFF${file}`, "Restored 3 items.");
  await restore(away, file, "nothing new");
  const storage = await storageOf(away);
  for (const [key, text] of Object.entries(own)) assert.equal(storage[key], text);
  assert.equal(storage["sos:puzzle:5x1 simple once Sa1"], '{"format":1,"solved":3}');
  assert.deepEqual(await savedRecords(away), [
    BEGUN,
    `${BEGUN} Ob2`,
    "5x5 general once Sa1 Se5",
    "6x6 general once Sf6",
  ]);
});

test("restored games neither fall to the limit of finished games, nor push others out", async (t) => {
  const finished = (name, updated) =>
    Object.assign(
      ...Array.from({ length: 50 }, (_, at) =>
        savedGame(name + at, "3x1 general once Sa1 Ob1 Sc1", { stage: "over", updated }),
      ),
    );
  const page = await visit(t, { storage: finished("here", 2) });
  await press(page, "Menu", "Settings");
  const file = backupOf({ ...finished("older", 1), ...finished("newer", 3) });
  await restore(page, file, "Restored 100 items.");
  await press(page, "Close");
  await startNewGame(page);
  await reload(page);
  assert.equal((await savedRecords(page)).length, 150);
});

test("a bad file is refused with its cause, and adds nothing", async (t) => {
  const storage = savedGame("a", BEGUN);
  const page = await visit(t, { storage });
  await press(page, "Menu", "Settings");
  const sound = backupOf({ ...lesson(1), ...savedGame("b", BEGUN) });
  const junk = { theme: "{}", "sos:lesson:x": 7, ...savedGame("c", "4x4 Sa1 Oa1") };
  for (const [content, cause] of [
    [sound.slice(0, -9), "not an SOS backup"],
    [backupOf({}, 2), "newer version"],
    ["null", "not an SOS backup"],
    [" ".repeat(20_000_001), "too large"],
    [backupOf(junk), "3 items in the file cannot be read"],
  ]) {
    await restore(page, content, cause);
  }
  await page.evaluate(fillStorage);
  // Room for the lesson, but not for the game.
  await page.evaluate(() => localStorage.setItem("filler", localStorage.filler.slice(60)));
  await restore(page, sound, "no room");
  const kept = Object.keys(await storageOf(page)).filter((key) => !key.includes("settings"));
  assert.deepEqual(kept.sort(), ["filler", "sos:game:a"]);
});

test("lasting storage is asked for at the first move, and not at every visit", async (t) => {
  const init = () => {
    if (!isSecureContext) return;
    navigator.storage.persist = async () => {
      sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
    };
  };
  const page = await visit(t, { init, storage: savedGame("a", "4x4 general once") });
  const timesAsked = () => page.evaluate(() => Number(sessionStorage.asked ?? 0));
  assert.equal(await timesAsked(), 0);
  await play(page, "Sa1");
  assert.equal(await timesAsked(), 1);
  await reload(page);
  await play(page, "Sd4");
  assert.equal(await timesAsked(), 1);
});
