// A series with a friend, and a long history, through the migration and backups.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boardHas,
  expectRecord,
  play,
  reload,
  savedGame,
  setHash,
  stored,
  textOf,
  visit,
} from "../page/support.js";
import { RELEASES } from "./samples.js";
import { backupOf, closeDialog, openRecent, pickRecent, recentRows, restore } from "./support.js";

const { localStorage: storage, friendsReply } = RELEASES["2152ae0"];
const ANSWERED = "3x2 general once Sa1 Oc2 Sb2";

const finished = (count) =>
  Object.assign(
    ...Array.from({ length: count }, (_, at) =>
      savedGame(`w${at}`, "3x1 general once Sa1 Ob1 Sc1", { updated: 2e12 + at }),
    ),
  );

const roomRows = async (page) => (await recentRows(page)).filter((row) => row.includes("3×2"));

test("a series goes on in its own seat after any number of other games", async (t) => {
  const page = await visit(t, { storage: { ...storage, ...finished(51) } });
  await setHash(page, friendsReply);
  await expectRecord(page, ANSWERED);
  assert.match(await textOf(page.locator("#tally")), /Ana\D+0\D+Ben\D+1/);
  await play(page, "Ob1");
  await reload(page);
  await expectRecord(page, `${ANSWERED} Ob1`);
  assert.equal(await boardHas(page, "seats"), "remote human");
});

test("the later moves of a game by link come back in a backup", async (t) => {
  const [home, away] = [await visit(t, { storage }), await visit(t)];
  const early = await backupOf(home);
  await restore(away, early, "Restored 6 games");
  await setHash(away, friendsReply);
  await expectRecord(away, ANSWERED);
  const late = await backupOf(away);
  assert.equal(late.split(`"${ANSWERED}"`).length, 2, "the file has the game once");
  await restore(home, late, "Restored 1 game.");
  await restore(home, early, "nothing new");
  const rows = ["Ben: 0 Ana: 0 3×2 · 3 moves", "Ana: 0 Ben: 1 3×2 · 6 moves"];
  assert.deepEqual(await roomRows(home), rows);
});

test("a room goes with its latest game, keys and all, and a backup brings it back", async (t) => {
  const page = await visit(t, { storage });
  const file = await backupOf(page);
  await openRecent(page);
  await page.locator("li", { hasText: "3×2 · 2 moves" }).getByLabel("Delete this game").click();
  await page.getByRole("button", { name: "Restore", exact: true }).waitFor();
  await closeDialog(page);
  assert.doesNotMatch(JSON.stringify(await stored(page, "room")), /secret/);
  await reload(page);
  await pickRecent(page, /3×2 · 6 moves/);
  assert.deepEqual(await roomRows(page), ["Ana: 0 Ben: 1 3×2 · 6 moves"]);
  await restore(page, file, "Restored 1 game.");
  await pickRecent(page, /3×2 · 2 moves/);
  await expectRecord(page, "3x2 general once Sa1 Oc2");
});

test("a backup that is larger than localStorage restores", async (t) => {
  const page = await visit(t);
  const entries = finished(25_000);
  const old = JSON.stringify({ kind: "sos-backup", format: 1, entries });
  page.setDefaultTimeout(150_000);
  await restore(page, old, /Restored 25,?000 games/);
  const file = await backupOf(page);
  assert.ok(file.length > 6_000_000);
  assert.equal(JSON.parse(file).entries.length, 25_000);
});
