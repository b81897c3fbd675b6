// Files of everything, and the advice to save one.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  expectRecord,
  openTab,
  play,
  press,
  reload,
  savedGame,
  savedRecords,
  startNewGame,
  visit,
} from "../page/support.js";
import { PHONE } from "../support/index.js";
import { OLD_BACKUP, RELEASES } from "./samples.js";
import { backupOf, chooseFile, recentRows, restore, saveFile } from "./support.js";

const BEGUN = "4x4 general once Sa1";
const IPHONE = { ...PHONE, userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)" };

const finished = (count) =>
  Object.assign(
    ...Array.from({ length: count }, (_, at) =>
      savedGame(`w${at}`, "3x1 general once Sa1 Ob1 Sc1"),
    ),
  );

test("a file takes a game to another browser and back, under the local date", async (t) => {
  const storage = { ...savedGame("a", BEGUN), "another site's": "secret" };
  const home = await visit(t, { storage, timezoneId: "America/Los_Angeles" });
  await home.clock.setFixedTime(new Date("2026-12-30T18:47-08:00"));
  const { name, text } = await saveFile(home, "Menu", "Settings", "Save to a file");
  assert.equal(name, "sos-backup-2026-12-30.json");
  assert.doesNotMatch(text, /secret/);

  const away = await visit(t);
  await press(away, "Menu", "Open a game");
  await chooseFile(away, Buffer.from(`\uFEFF${text}`, "utf16le"), "Restored 1 game.");
  await press(away, "Close", "Menu", "Recent games");
  await away.getByRole("button", { name: /Resume/ }).click();
  await play(away, "Ob2");
  const back = await backupOf(away);
  await chooseFile(home, back, "Restored 1 game.");
  await expectRecord(home, `${BEGUN} Ob2`);
  await chooseFile(home, back, "nothing new");
  await chooseFile(home, back.slice(0, -9), "not an SOS backup");
  assert.deepEqual(await savedRecords(home), [`${BEGUN} Ob2`]);
});

test("a backup of format 1 restores whole, and the page says what it added", async (t) => {
  const page = await visit(t);
  await restore(
    page,
    OLD_BACKUP,
    "Restored 6 games, 1 result, and 8 finished puzzles and lessons.",
  );
  assert.deepEqual(await recentRows(page), RELEASES["2152ae0"].rows);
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

test("a player with something to lose is advised, once, to save a file", async (t) => {
  const page = await visit(t, { storage: finished(3) });
  await button(page, "Rematch").waitFor();
  assert.equal(await page.getByText("may erase your games").count(), 0, "not beside a result");
  await press(page, "Rematch");
  await page.getByText("may erase your games").waitFor();
  assert.match((await saveFile(page, "Save to a file")).text, /Sa1 Ob1 Sc1/);
  const next = await openTab(page.context(), page.url());
  await startNewGame(next);
  await recentRows(next);
  assert.equal(await next.getByText("may erase your games").count(), 0);
});

test("an iPhone is told how to bring its games to the Home Screen app", async (t) => {
  const safari = await visit(t, { ...IPHONE, storage: finished(3) });
  await press(safari, "Rematch");
  await safari.getByText("brings them to the Home Screen app").waitFor();
  const { text } = await saveFile(safari, "Save to a file");

  const init = () => Object.assign(navigator, { standalone: true });
  const app = await visit(t, { ...IPHONE, init });
  await app.getByText("Played in Safari?").waitFor();
  const [chooser] = await Promise.all([
    app.waitForEvent("filechooser"),
    press(app, "Restore from a file"),
  ]);
  await chooser.setFiles({
    name: "b.json",
    mimeType: "application/json",
    buffer: Buffer.from(text),
  });
  await app.getByText("Restored 3 games.").waitFor();
});
