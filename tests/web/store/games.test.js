// Games, results and backups, in Node.

import assert from "node:assert/strict";
import test from "node:test";
import { openDB } from "idb";
import { removeVersion } from "../../../web/page/game/local.js";
import { DAILY, LESSON } from "../../../web/page/store/kinds/progress.js";
import { RESULT } from "../../../web/page/store/kinds/result.js";
import { Device, newTab, opponent, person, stateOf } from "./devices.js";

const BOARD = "4x4 general once";
const ROW = "3x1 general once";
const NOTHING = { games: 0, results: 0, progress: 0, skipped: 0 };

const duel = (strength) => ({ seats: [person("Ana", 1), opponent(strength)] });
const resultsOf = async (tab) => [...(await tab.store.all(RESULT)).values()];
const winsOf = (keeper) => keeper.game.seats.map(({ strength, wins }) => [strength, wins]);

async function tabWith(moves, start = BOARD, fields = {}) {
  const tab = await newTab();
  await tab.start(start, fields);
  tab.play(moves);
  return tab;
}

test("every one of many finished games stays, newest first", async (t) => {
  let now = 0;
  t.mock.method(Date, "now", () => (now += 10));
  const tab = await newTab();
  const ids = [];
  for (let game = 0; game < 170; game++) {
    await tab.start(ROW, {});
    tab.play("Sa1 Ob1 Sc1");
    ids.unshift(tab.keeper.game.id);
    // The last few are still only in memory, and must take their places among the rest.
    if (game === 165) await tab.store.flush();
    tab.device.isDatabaseFull = game >= 165;
  }
  assert.deepEqual(
    (await tab.versions()).map(({ game }) => game.id),
    ids,
  );
});

test("a position that was set up is listed before any move, and an empty board is not", async () => {
  const tab = await newTab();
  await tab.start(BOARD, {});
  await tab.start(`${ROW} start=S--`, {});
  await tab.start(BOARD, {});
  tab.play("Sa1");
  tab.undo();
  assert.deepEqual(await tab.records(), [`${ROW} start=S--`]);
});

test("moves that were taken back leave no second game, even after an older backup", async () => {
  const tab = await tabWith("Sa1 Ob2 Sc3");
  const file = await tab.save();
  tab.undo();
  tab.undo();
  tab.play("Od4");
  assert.deepEqual(await tab.restore(file), NOTHING);
  assert.deepEqual(await tab.records(), [`${BOARD} Sa1 Od4`]);
});

test("an undo at the end leaves the finished game, and a redo adds no other", async () => {
  let tab = await tabWith("Sa1 Ob1 Sc1", ROW);
  const finished = await tab.versions();
  tab.undo();
  tab = await tab.reload();
  assert.equal(tab.record, `${ROW} Sa1 Ob1`);
  assert.deepEqual(await tab.versions(), finished);
  tab.play("Sc1");
  assert.deepEqual(await tab.versions(), finished);
  tab.undo();
  tab.play("Oc1");
  assert.deepEqual(await tab.records(), [`${ROW} Sa1 Ob1 Oc1`, `${ROW} Sa1 Ob1 Sc1`]);
});

test("a record that is opened again is the same game, on any device", async () => {
  const [a, b] = [await newTab(), await newTab()];
  for (const tab of [a, a, b]) await tab.start("4x4 Sa1");
  await a.restore(await b.save());
  assert.deepEqual(await a.records(), [`${BOARD} Sa1`]);
  a.play("Ob2");
  await a.start("#4x4,Sa1");
  assert.equal(a.record, `${BOARD} Sa1`);
  assert.deepEqual(await a.records(), [`${BOARD} Sa1 Ob2`]);
});

test("a game that goes to another device and back is one game, at its latest move", async () => {
  const [a, b] = [await tabWith("Sa1"), await newTab()];
  assert.deepEqual(await b.restore(await a.save()), { ...NOTHING, games: 1 });
  await b.openVersion((await b.versions())[0]);
  b.play("Ob2");
  const file = await b.save();
  assert.ok(file.includes(`"${BOARD} Sa1 Ob2"`));
  assert.deepEqual(await a.restore(file), { ...NOTHING, games: 1 });
  await a.keeper.catchUp();
  a.play("Sd4");
  assert.deepEqual(await a.restore(file), NOTHING);
  assert.deepEqual(await a.records(), [`${BOARD} Sa1 Ob2 Sd4`]);
});

test("a game that went two ways keeps both, and each can be deleted alone", async () => {
  const [a, b] = [await tabWith("Sa1"), await newTab()];
  await b.restore(await a.save());
  await b.openVersion((await b.versions())[0]);
  a.play("Ob2");
  b.play("Sd4");
  await a.restore(await b.save());
  assert.deepEqual(await a.records(), [`${BOARD} Sa1 Ob2`, `${BOARD} Sa1 Sd4`]);
  await removeVersion(a, a.keeper.bookmark.version);
  assert.deepEqual(await a.records(), [`${BOARD} Sa1 Sd4`]);
});

test("a tab that moves without having followed another is told that it plays a copy", async () => {
  const first = await tabWith("Sa1 Ob2", BOARD, duel(1));
  const second = await first.device.open();
  await second.openVersion(first.keeper.bookmark.version);
  second.play("Sd1");
  await second.store.flush();
  assert.equal(await first.keeper.catchUp(), false, "the computer is to move in the other tab");
  const original = first.keeper.take(stateOf(`${first.record} Oa4`), false);
  assert.equal(original.version.game.record, second.record);
  assert.deepEqual(await first.records(), [first.record, second.record]);
});

test("a deleted game leaves no moves in a backup, and an earlier backup brings it back", async () => {
  const tab = await tabWith("Sa1");
  const early = await tab.save();
  tab.play("Ob2");
  const late = await tab.save();
  await removeVersion(tab, tab.keeper.bookmark.version);
  assert.doesNotMatch(await tab.save(), /Sa1/);
  for (const file of [early, late, early, late]) await tab.restore(file);
  assert.deepEqual(await tab.records(), [`${BOARD} Sa1 Ob2`]);
});

test("a solved day outranks one that was only opened, whichever is here", async () => {
  const [a, b] = [await newTab(), await newTab()];
  const solved = { mistakes: 1, hints: 0, solved: 5 };
  a.store.put(DAILY, "2030-01-01", solved);
  b.store.put(DAILY, "2030-01-01", { mistakes: 0, hints: 0 });
  assert.deepEqual(await a.restore(await b.save()), NOTHING);
  assert.deepEqual(await b.restore(await a.save()), { ...NOTHING, progress: 1 });
  for (const tab of [a, b]) assert.deepEqual(tab.store.peek(DAILY, "2030-01-01"), solved);
});

test("a move survives a crash straight after it, and its note is then erased", async () => {
  const tab = await tabWith("Sa1");
  await tab.store.flush();
  tab.play("Ob2");
  tab.crash();
  const next = await tab.device.open();
  assert.deepEqual(await next.records(), [`${BOARD} Sa1 Ob2`]);
  assert.deepEqual(Object.keys(tab.device.localStorage), []);
});

test("with everything full, a move outlasts a reload, is in the backup, and is stored later", async () => {
  const device = Object.assign(new Device(), { isDatabaseFull: true, isJournalFull: true });
  let tab = await device.open();
  await tab.start(BOARD, {});
  tab.play("Sa1 Ob2");
  tab = await tab.reload();
  await tab.store.flush();
  assert.ok(tab.store.isFailing);
  assert.ok((await tab.save()).includes(`${BOARD} Sa1 Ob2`));
  device.isDatabaseFull = false;
  await tab.store.flush();
  assert.ok(!tab.store.isFailing);
  assert.deepEqual(await (await device.open()).records(), [`${BOARD} Sa1 Ob2`]);
});

test("a page that is left gives up its write, and makes it when it comes back", async () => {
  const tab = await tabWith("Sa1");
  tab.store.sleep();
  await tab.store.flush();
  assert.equal(Object.keys(tab.device.localStorage).length, 1, "the move waits in the journal");
  await tab.store.wake();
  await tab.store.flush();
  assert.deepEqual([tab.store.isFailing, Object.keys(tab.device.localStorage)], [false, []]);
  assert.deepEqual(await tab.records(), [`${BOARD} Sa1`]);
});

test("a database that does not answer holds up no game, and gets it once it does", async (t) => {
  const { device } = await newTab();
  const { store: rows, done } = (await openDB(device.name)).transaction("rows", "readwrite");
  let isHeld = true;
  const hold = async () => {
    while (isHeld) await rows.count();
  };
  hold();
  t.mock.method(globalThis, "setTimeout", (giveUp) => void setImmediate(giveUp), { times: 1 });
  const tab = await device.open();
  await tab.start(BOARD, {});
  tab.play("Sa1");
  assert.deepEqual([await tab.records(), tab.store.isFailing], [[`${BOARD} Sa1`], true]);
  isHeld = false;
  await done;
  while (tab.store.isFailing) await new Promise(setImmediate).then(() => tab.store.flush());
  assert.deepEqual(Object.keys(device.localStorage), []);
});

test("rows that are damaged or newer are never destroyed", async () => {
  const tab = await newTab();
  const database = await openDB(tab.device.name);
  await database.put("rows", { kind: "lesson", id: "line", format: 2, value: "damaged" });
  await database.put("rows", { kind: "lesson", id: "line", format: 3, value: "newer" });
  tab.store.put(LESSON, "line", { solved: 1 });
  await tab.store.flush();
  const values = (await database.getAll("rows")).map(({ value }) => value);
  assert.deepEqual(values, [{ solved: 1 }, "newer", "damaged"]);
  assert.deepEqual([...(await tab.store.all(LESSON))], [["line", { solved: 1 }]]);
});

test("a backup that is cut or newer is refused, and unsound entries are counted", async () => {
  const [file, tab] = [await (await tabWith("Sa1 Ob2")).save(), await newTab()];
  await assert.rejects(tab.restore(file.slice(0, -9)), { code: "not-backup" });
  await assert.rejects(tab.restore("null"), { code: "not-backup" });
  await assert.rejects(tab.restore(file.replace('"format":2', '"format":3')), { code: "newer" });
  for (const unsound of [file.replace("Ob2", "Oa1"), file.replace('"ink":1', '"ink":9')]) {
    assert.deepEqual(await tab.restore(unsound), { ...NOTHING, skipped: 1 });
  }
  assert.deepEqual(await tab.records(), []);
});

test("a result says who played, under which rules, the score, the help and the best chain", async (t) => {
  t.mock.method(Date, "now", () => 7);
  const tab = await tabWith("Sc1 Ob1 Sa1 Od1 Se1", "5x1 general once", duel(3));
  const facts = { name: "Ana", player: 0, strength: 3, start: "5x1 general once", timer: 0 };
  const ending = { outcome: "drawn", scores: [1, 1], chain: 1, helped: false, ended: 7 };
  assert.deepEqual(await resultsOf(tab), [{ ...facts, ...ending }]);
});

test("a result says whether the first help came only when the person was far behind", async () => {
  const late = async (play) => {
    const tab = await tabWith("Ob1 Od1 Of1 Oh1", "9x1 general once", duel(3));
    play(tab);
    const [{ outcome, helped, helpedLate }] = await resultsOf(tab);
    assert.deepEqual([outcome, helped], ["lost", true]);
    return Boolean(helpedLate);
  };
  const hint = (tab) => tab.keeper.update({ helped: true });
  const undo = (tab) => {
    tab.undo();
    tab.play("Sg1");
  };
  for (const help of [hint, undo]) {
    const isLate = await late((tab) => {
      tab.play("Sa1 Sc1 Se1 Sg1");
      help(tab);
      tab.play("Si1");
    });
    assert.ok(isLate);
  }
  const isLate = await late((tab) => {
    hint(tab);
    tab.play("Sa1 Sc1 Se1 Sg1");
    hint(tab);
    tab.play("Si1");
  });
  assert.ok(!isLate);
});

test("wins and finished games stay with the opponent who played them", async () => {
  const tab = await tabWith("Sa1 Ob1 Sc1", ROW, { seats: [opponent(1), person("", 1)] });
  tab.show(await tab.keeper.rematch());
  assert.deepEqual(winsOf(tab.keeper), [
    [undefined, 0],
    [1, 1],
  ]);
  tab.play("Sa1 Ob1 Sc1");
  const before = [await tab.versions(), await resultsOf(tab)];
  const [own, other] = tab.keeper.setup.seats;
  tab.keeper.update({ seats: [own, { ...other, strength: 12 }] });
  assert.deepEqual([await tab.versions(), await resultsOf(tab)], before);
  assert.deepEqual(winsOf(await tab.keeper.rematch()), [
    [12, 0],
    [undefined, 0],
  ]);
});

test("a seat that is handed over in mid-game starts the tally afresh, and gives no result", async () => {
  const seats = [person("", 1), { ...opponent(1), wins: 5 }];
  const tab = await tabWith("Sa1 Ob1", ROW, { seats });
  tab.keeper.update({ seats: [seats[0], { ...seats[1], strength: 12 }] });
  tab.play("Sc1");
  assert.deepEqual(winsOf(tab.keeper), [
    [undefined, 0],
    [12, 0],
  ]);
  assert.deepEqual([tab.keeper.game.uncounted, await resultsOf(tab)], ["handedOver", []]);
});

test("a quick start counts, and a position that was chosen does not", async () => {
  const dealt = await tabWith("Sc1", `${ROW} start=SO-`, { ...duel(2), quick: true });
  assert.deepEqual(
    (await resultsOf(dealt)).map(({ outcome }) => outcome),
    ["won"],
  );
  const chosen = await tabWith("Sc1", `${ROW} start=SO-`, duel(2));
  assert.deepEqual([chosen.keeper.game.uncounted, await resultsOf(chosen)], ["setUp", []]);
});

test("after losing, undoing and winning, the tally and the record both say a loss", async () => {
  const tab = await tabWith("Sa1 Sd1 Ob1 Sc1", "4x1 simple once", duel(1));
  for (let move = 0; move < 3; move++) tab.undo();
  tab.play("Ob1 Sc1");
  assert.deepEqual(stateOf(tab.record).winners, [0]);
  const [result, ...others] = await resultsOf(tab);
  assert.deepEqual([result.outcome, result.helped, others], ["lost", false, []]);
  assert.deepEqual(winsOf(await tab.keeper.rematch()), [
    [1, 1],
    [undefined, 0],
  ]);
});

test("a game that the timer played does not count, but one slip cancels nothing", async () => {
  for (const [timedOut, results] of [
    [2, 0],
    [1, 1],
  ]) {
    const tab = await tabWith("Sa1 Ob1", ROW, { ...duel(1), timer: 5 });
    tab.keeper.update({ timedOut });
    tab.play("Sc1");
    assert.equal((await resultsOf(tab)).length, results);
  }
});
