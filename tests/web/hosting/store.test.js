// The server's store of live games, and how it and the other pools are shared out.

import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { Pool, Rate } from "../../../scripts/serve/allowances.js";
import { LIMITS } from "../../../scripts/serve/limits.js";
import { FolderStore } from "../../../scripts/serve/live/folder.js";
import { folderOf } from "../support/process.js";
import { A, B, C, room } from "./clients.js";

const DAY_MS = 24 * 3600_000;

function open(folder, limits) {
  const lines = [];
  const log = (line) => lines.push(line);
  const store = new FolderStore(folder, { limits: { ...LIMITS, ...limits }, log });
  return Object.assign(store, {
    lines,
    keep: (topic, text, address = "one") => store.put(topic, Buffer.from(text), address),
    textsIn: (name) => [...store.rooms.fetch(`${name}/#`)].map(({ payload }) => String(payload)),
  });
}

const fileOf = (folder, name) => join(folder, `${name.slice(4)}.room`);

test("it opens with the last message of each topic, in files that stay small", (t) => {
  const folder = folderOf(t);
  const store = open(folder);
  for (let move = 0; move < 1000; move++) store.keep(`${A}/game/${move % 2}`, `move ${move}`);
  store.keep(`${A}/here/0`, "erased");
  store.keep(`${A}/here/0`, "");
  store.keep(`${B}/game/0`, "erased");
  store.keep(`${B}/game/0`, "");
  assert.deepEqual(open(folder).textsIn(A).sort(), ["move 998", "move 999"]);
  assert.deepEqual(fs.readdirSync(folder), [`${A.slice(4)}.room`]);
  assert.ok(fs.statSync(fileOf(folder, A)).size < 10_000);
});

test("a file that is cut at any byte gives a whole message or none, and takes the next", (t) => {
  const folder = folderOf(t);
  for (const text of ["first", "second"]) open(folder).keep(`${A}/game/0`, text);
  const whole = fs.readFileSync(fileOf(folder, A));
  const found = new Set();
  for (let length = 0; length <= whole.length; length++) {
    fs.writeFileSync(fileOf(folder, A), whole.subarray(0, length));
    const store = open(folder);
    found.add(store.textsIn(A).join());
    store.keep(`${A}/game/0`, "third");
    assert.deepEqual(open(folder).textsIn(A), ["third"]);
  }
  assert.deepEqual([...found], ["", "first", "second"]);
});

test("damage costs only what it touched, and other files are left alone", (t) => {
  const folder = folderOf(t, { "notes.txt": "mine" });
  open(folder).keep(`${A}/game/0`, "sound");
  fs.appendFileSync(fileOf(folder, A), `\n\0\xff\nnull\n[1,2]\n["${B}/game/0","eA=="]`);
  fs.writeFileSync(fileOf(folder, B), Buffer.alloc(4096));
  fs.mkdirSync(fileOf(folder, C));
  const store = open(folder);
  assert.deepEqual([A, B, C].map(store.textsIn), [["sound"], [], []]);
  assert.deepEqual(store.lines, ["Damaged rooms: 3. Their devices will send what is missing."]);
  assert.equal(fs.readFileSync(join(folder, "notes.txt"), "utf8"), "mine");
});

test("a room waits 30 days from its last use, across restarts, and then frees its space", (t) => {
  const folder = folderOf(t);
  for (const name of [A, B]) open(folder).keep(`${name}/game/0`, "move");
  let now = Date.now();
  t.mock.method(Date, "now", () => now);
  now += 30 * DAY_MS;
  assert.deepEqual(open(folder).textsIn(A), ["move"]);
  now += 30 * DAY_MS;
  const store = open(folder, { storedBytes: { size: 2100, share: 1 } });
  assert.deepEqual([A, B].map(store.textsIn), [["move"], []]);
  assert.equal(store.keep(`${C}/game/0`, "x".repeat(500)), false);
  now += 32 * DAY_MS;
  store.rooms.forgetIdle();
  assert.deepEqual(fs.readdirSync(folder), []);
  assert.equal(store.keep(`${C}/game/0`, "x".repeat(500)), true);
});

test("a room holds only so much", (t) => {
  const store = open(folderOf(t), { roomTopics: 2, roomBytes: 5000 });
  for (const [slot, bytes, isKept] of [
    [0, 2000, true],
    [1, 2000, false],
    [1, 1, true],
    [2, 1, false],
    [0, 2500, true],
    [1, 0, true],
    [2, 1, true],
  ]) {
    assert.equal(store.keep(`${A}/${slot}`, "x".repeat(bytes)), isKept, `${slot} ${bytes}`);
  }
});

test("an address that stores all it can leaves room for others, and pushes nobody out", (t) => {
  const store = open(folderOf(t));
  store.keep(`${A}/game/0`, "move", "early");
  const large = "x".repeat(30_000);
  let rooms = 0;
  while (store.keep(`${room(`${rooms}-`)}/game/0`, large, "greedy")) rooms++;
  assert.ok(rooms * large.length < LIMITS.storedBytes.size / LIMITS.storedBytes.share);
  assert.equal(store.keep(`${room("0-")}/game/0`, large, "greedy"), true);
  assert.equal(store.keep(`${B}/game/0`, large, "late"), true);
  assert.deepEqual(store.textsIn(A), ["move"]);
  assert.deepEqual(store.lines, ["Refused greedy: it has stored its share."]);
});

test("after 50 addresses have taken all the connections that they can, a class still fits", () => {
  const pool = new Pool(LIMITS.connections);
  const takeAll = (address) => {
    let taken = 0;
    for (; pool.hasRoom(address, 1); taken++) pool.add(address, 1);
    return taken;
  };
  const taken = Array.from({ length: 50 }, (_, address) => takeAll(`${address}`));
  assert.equal(taken[0], 303);
  assert.ok(takeAll("school") > 40);
});

test("a rate allows its burst, and then only what time gives back", (t) => {
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const rate = new Rate({ perSecond: 2, burst: 10 });
  const spendAll = (address) => {
    let spent = 0;
    while (rate.spend(address, 1)) spent++;
    return spent;
  };
  assert.deepEqual(["a", "a", "b"].map(spendAll), [10, 0, 10]);
  now += 2000;
  assert.equal(spendAll("a"), 4);
  now += 3600_000;
  assert.equal(spendAll("a"), 10);
});
