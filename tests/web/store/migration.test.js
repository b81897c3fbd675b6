// The migration from format 1, in Node.

import assert from "node:assert/strict";
import test from "node:test";
import { removeVersion } from "../../../web/page/game/local.js";
import { DAILY, LESSON, PUZZLE } from "../../../web/page/store/kinds/progress.js";
import { RESULT } from "../../../web/page/store/kinds/result.js";
import { ROOM } from "../../../web/page/store/kinds/room.js";
import { migrate } from "../../../web/page/store/migration.js";
import { Device, engine, newTab, webStorage } from "./devices.js";
import { OLD_BACKUP, RELEASES } from "./samples.js";

const { localStorage: STORED } = RELEASES["2152ae0"];
const EIGHT_DAYS = 8 * 24 * 60 * 60 * 1000;

const oldKeys = () => Object.keys(localStorage).filter((key) => /^sos:(?!last|settings)/.test(key));

function oldGame(id, record, rest) {
  const seats = [0, 1].map((colour) => ({ name: "", level: 0, colour, wins: 0 }));
  const game = { id, record, seats, draws: 0, takeBacks: true, linkAt: null, stage: "playing" };
  return { [`sos:game:${id}`]: JSON.stringify({ format: 1, ...game, updated: 1, ...rest }) };
}

function deviceWith(items, ofTab) {
  const device = new Device();
  globalThis.localStorage = Object.assign(device.localStorage, items);
  globalThis.sessionStorage = Object.assign(webStorage(), ofTab);
  return device;
}

async function visit(device) {
  const tab = await device.open();
  await migrate(tab.store, engine);
  return tab;
}

async function countsIn({ store }) {
  const kinds = [ROOM, RESULT, LESSON, PUZZLE, DAILY];
  return Promise.all(kinds.map(async (kind) => (await store.all(kind)).size));
}

test("stored entries and the backup of them open alike, and whole", async () => {
  const [migrated, restored] = [await visit(deviceWith(STORED)), await newTab()];
  const report = await restored.restore(OLD_BACKUP);
  assert.deepEqual(report, { games: 6, results: 1, progress: 8, skipped: 0 });
  assert.deepEqual(await countsIn(migrated), [1, 1, 1, 4, 3]);
  assert.equal(await restored.save(), await migrated.save());
  const again = await migrated.restore(OLD_BACKUP);
  assert.deepEqual(again, { games: 0, results: 0, progress: 0, skipped: 0 });
});

test("a result learns its board from its game, so that a win on a tiny one is not rated", async () => {
  const tab = await visit(deviceWith(STORED));
  const [{ outcome, start }] = (await tab.store.all(RESULT)).values();
  assert.deepEqual([outcome, start], ["won", "3x3 general once"]);
});

test("levels become strengths", async () => {
  const seats = [0, 1, 2, 3, 4, 5].map((level) => ({ name: "", level, colour: level, wins: 0 }));
  const tab = await visit(deviceWith(oldGame("a", "4x4 general once players=6 Sa1", { seats })));
  const [{ game }] = await tab.versions();
  assert.deepEqual(
    game.seats.map(({ strength }) => strength),
    [undefined, 2, 6, 8, 9, 12],
  );
});

test("a migration that is cut short removes nothing, and the next visit completes it", async (t) => {
  const device = deviceWith(STORED);
  const whole = await (await visit(device)).save();
  const cut = Object.assign(deviceWith(STORED), { isDatabaseFull: true });
  const tab = await visit(cut);
  assert.equal((await tab.records()).length, 5, "the games are shown from memory");
  tab.crash();
  const later = Date.now() + EIGHT_DAYS;
  t.mock.method(Date, "now", () => later);
  (await visit(cut)).crash();
  assert.equal(oldKeys().length, Object.keys(STORED).length - 1);
  cut.isDatabaseFull = false;
  assert.equal(await (await visit(cut)).save(), whole);
});

test("old entries stay for an old tab, and go after a quiet week, but for the unreadable", async (t) => {
  const unreadable = { "sos:game:cut": '{"format":1,"id', "sos:lesson:trap": '{"format":7}' };
  const device = deviceWith({ ...STORED, ...unreadable });
  const whole = await (await visit(device)).save();
  await visit(device);
  for (const [key, text] of Object.entries(STORED)) assert.equal(localStorage[key], text);
  const later = Date.now() + EIGHT_DAYS;
  t.mock.method(Date, "now", () => later);
  await visit(device);
  assert.deepEqual(oldKeys(), Object.keys(unreadable));
  assert.equal(await (await visit(device)).save(), whole);
});

test("old entries that fill the storage go as soon as they are safe", async () => {
  const games = Array.from({ length: 250 }, (_, at) =>
    oldGame(`g${at}`, "3x1 general once Sa1", { padding: "x".repeat(2000) }),
  );
  const device = deviceWith(Object.assign({}, ...games));
  await visit(device);
  assert.deepEqual(oldKeys(), []);
  assert.equal((await (await visit(device)).records()).length, 250);
});

test("what an old tab writes later is added, and undoes neither a deletion nor an undo", async () => {
  const games = ["a", "b", "c"].map((id) => oldGame(id, `4x4 general once S${id}1 Sd4`));
  const device = deviceWith(Object.assign({}, ...games));
  const tab = await visit(device);
  const [a, b] = await tab.versions();
  await removeVersion(tab, a);
  await tab.openVersion(b);
  tab.undo();
  Object.assign(localStorage, oldGame("c", "4x4 general once Sc1 Sd4 Oa4", { updated: 2 }));
  const records = await (await visit(device)).records();
  assert.deepEqual(records, ["4x4 general once Sb1", "4x4 general once Sc1 Sd4 Oa4"]);
});

test("moves that only the old tab's own copy has are kept", async () => {
  const [own] = Object.values(oldGame("a", "4x4 general once Sa1 Ob2"));
  const device = deviceWith(oldGame("a", "4x4 general once Sa1 Sd4"), { "sos:tab:game": own });
  const records = await (await visit(device)).records();
  assert.deepEqual(records, ["4x4 general once Sa1 Ob2", "4x4 general once Sa1 Sd4"]);
});
