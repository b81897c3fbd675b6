// The model of a distant game: whom it believes, and what it refuses.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readMessage, writeMessage } from "../../../web/page/apart/carriers/message.js";
import { MOST_BYTES, packAccount } from "../../../web/page/apart/carriers/wire.js";
import { newSecret, seal } from "../../../web/page/apart/model/keys.js";
import { signStatement } from "../../../web/page/apart/model/log.js";
import { positionOf } from "../../../web/page/apart/model/series.js";
import {
  account,
  deliver,
  guest,
  host,
  messageOf,
  movesOf,
  party,
  playOut,
  reloaded,
  tell,
  view,
} from "./devices.js";

const SMALL = "3x2 general once";
const SECOND_WINS = "Sa1 Sa2 Sb2 Sc2 Ob1 Sc1";

/** What a dishonest device can send: any moves and tally, with its own signature for all of it. */
function forgery(room, moves, heading = room.game.heading) {
  const list = moves.split(" ").filter(Boolean);
  const statements = [...room.log.statements];
  statements[room.seat] = signStatement(room.id, room.seat, room.secret, {
    number: heading.number,
    count: list.length,
    position: positionOf({ heading, state: { moves: list } }, list.length),
    serial: 99,
    name: "",
  });
  return { heading, moves: [list], statements };
}

function assertRefused(room, receive, cause) {
  const before = room.save();
  assert.throws(receive, cause);
  assert.deepEqual(room.save(), before);
}

test("a device moves only in its own turn, and a watcher never", () => {
  const [ana, ben] = party(SMALL);
  const watcher = guest(ana, null);
  assertRefused(ben, () => ben.play("Sa1"), /turn/);
  assertRefused(watcher, () => watcher.play("Sa1"), /turn/);
  playOut([ana, ben, watcher], "Sa1");
  assertRefused(ana, () => ana.play("Sb1"), /turn/);
  assertRefused(ben, () => ben.play("Sa1"), { code: "cell-taken" });
  assertRefused(ben, () => ben.rematch(), /not over/);
  assert.equal(movesOf(watcher), "Sa1");
});

test("a rematch rotates the turns, keeps the names, and counts the result for its seat", () => {
  const [ana, ben] = party(SMALL);
  ben.rename("Ben");
  playOut([ana, ben], SECOND_WINS);
  ana.rematch();
  ben.rematch();
  tell(ana, ben);
  tell(ben, ana);
  assert.deepEqual([ana.mover, ana.game.heading.wins, ana.names], [1, [0, 1], ["Ana", "Ben"]]);
  playOut([ana, ben], SECOND_WINS);
  ben.rematch();
  tell(ben, ana);
  assert.deepEqual([ana.mover, ana.game.heading.wins], [0, [1, 1]]);
  assert.deepEqual(view(ben), view(ana));
});

test("a rematch brings with it the end of a game that the friend has not seen", () => {
  const [ana, ben] = party(SMALL);
  playOut([ana, ben], "Sa1 Sa2 Sb2 Sc2 Ob1");
  ben.play("Sc1");
  ben.rematch();
  tell(ben, ana);
  assert.deepEqual(ana.log.games[0].state.scores, [0, 1]);
  assert.deepEqual(view(ana), view(ben));
});

test("a seat that has had no turn for several games catches up, and plays", () => {
  const rooms = party("3x1 general once players=6 start=OO-");
  rooms[5].rename("Fay");
  tell(rooms[5], rooms[0]);
  for (let game = 0; game < 5; game++) {
    rooms[game].play("Sc1");
    rooms[game].rematch();
    tell(rooms[game], rooms[game + 1]);
  }
  assert.equal(rooms[5].game.heading.draws, 5);
  rooms[5].play("Oc1");
  tell(rooms[5], rooms[0]);
  assert.deepEqual(view(rooms[0]), view(rooms[5]));
});

test("a player cannot sign for another's move, an illegal one or a false tally", () => {
  const [ana, ben] = party(SMALL);
  playOut([ana, ben], "Sa1 Sa2");
  const refuse = (forged, cause) => assertRefused(ben, () => ben.receive(forged), cause);
  refuse(forgery(ana, "Sa1 Sa2 Sb2 Sc2"), /not signed for/);
  refuse(forgery(ana, "Oa1 Sa2 Sb2"), /signed for other moves/);
  refuse(forgery(ana, "Sa1 Sa2 Oa2"), { code: "cell-taken" });
  refuse(forgery(ana, "", { ...ana.game.heading, wins: [9, 0] }), /tally/);
  refuse(forgery(ana, "", { ...ana.game.heading, number: 9, wins: [9, 0] }), /tally/);
  refuse({ ...account(ana), moves: [["Sa1", "Sa2"], []] }, /unfinished/);
  const [own, other] = ana.log.statements;
  refuse({ ...account(ana), statements: [own, { ...other, name: "Loser" }] }, /false/);
  refuse({ ...account(ana), statements: [own, own] }, /not signed for/);
  refuse({ ...account(ana), statements: [own] }, /missing/);
});

test("a signature from another room is worth nothing", () => {
  const [ana] = party(SMALL);
  const [, other] = party(SMALL);
  ana.play("Sa1");
  assertRefused(other, () => other.receive(account(ana)), /false/);
});

test("of two signed versions of a move the first stays, unless the user switches", () => {
  const [ana, ben] = party(SMALL);
  playOut([ana, ben], "Sa1 Sa2");
  const twin = reloaded(ana);
  playOut([ana, ben], "Sb2");
  twin.play("Ob2");
  assert.deepEqual(tell(twin, ben), { move: 3 });
  playOut([ana, ben], "Sc2");
  assert.deepEqual(tell(ben, twin), { move: 3 });
  assert.deepEqual([movesOf(ben), movesOf(twin)], ["Sa1 Sa2 Sb2 Sc2", "Sa1 Sa2 Ob2"]);
  twin.accept(account(ben));
  playOut([twin, ben], "Ob1");
  assert.deepEqual(view(twin), view(ben));
});

test("a host who opens the friend's invitation again is believed by no other player", () => {
  const rooms = party("4x4 general once players=3");
  const [ana, ben, cy] = rooms;
  const watcher = guest(ana, null);
  playOut([...rooms, watcher], "Sa1 Sa2 Sa3 Sa4");
  const impostor = guest(ana, 1);
  tell(ana, impostor);
  impostor.play("Ob1");
  for (const room of [ben, cy, watcher]) {
    assert.deepEqual(tell(impostor, room), { seat: 1 });
    assert.equal(movesOf(room), "Sa1 Sa2 Sa3 Sa4");
  }
  playOut([ben, cy], "Sd4 Sd3");
  assert.equal(movesOf(ben), "Sa1 Sa2 Sa3 Sa4 Sd4 Sd3");
});

test("nor by a friend who has opened the invitation, and has not yet moved", () => {
  const [ana, ben] = party(SMALL);
  const impostor = guest(ana, 1);
  playOut([ana, impostor, ben], "Sa1");
  playOut([ana, impostor], "Sa2");
  assert.deepEqual([tell(ana, ben), movesOf(ben)], [{ seat: 1 }, "Sa1"]);
});

test("a friend who comes later knows that the seat has been played", () => {
  const [ana, impostor] = party(SMALL);
  playOut([ana, impostor], "Sa1 Sa2");
  const ben = guest(ana, 1);
  tell(ana, ben);
  assert.deepEqual([ben.isSeatUsed, impostor.isSeatUsed, ana.isSeatUsed], [true, false, false]);
});

test("a friend may change devices, and each other device asks, once", () => {
  const [ana, phone] = party(SMALL);
  phone.rename("Ben");
  playOut([ana, phone], "Sa1 Sa2 Sb2");
  const laptop = guest(ana, 1);
  tell(ana, laptop);
  laptop.play("Sc2");
  assert.deepEqual([tell(laptop, ana), movesOf(ana)], [{ seat: 1 }, "Sa1 Sa2 Sb2"]);
  ana.accept(account(laptop));
  assert.deepEqual([movesOf(ana), ana.names[1]], ["Sa1 Sa2 Sb2 Sc2", "Ben"]);
  assert.deepEqual(tell(ana, phone), { seat: 1 });
  phone.accept(account(ana));
  playOut([ana, laptop, reloaded(phone)], "Ob1 Sc1");
  assert.equal(tell(ana, reloaded(phone)), undefined);
});

test("a link gives its seat to a device that has signed nothing, and to no other", () => {
  const [ana, ben] = party("4x4 general once players=3");
  const third = { pass: ana.pass, seat: 2, secret: null };
  const watcher = guest(ana, null);
  for (const room of [ana, ben, watcher]) room.admit(third);
  ana.admit({ ...third, secret: newSecret() });
  ben.admit({ pass: null, seat: null, secret: null });
  assert.deepEqual([ana.seat, ben.seat, watcher.seat], [0, 2, 2]);
});

test("what a watcher, a stranger or the broker writes is refused", () => {
  const [ana, ben] = party(SMALL);
  ana.play("Sa1");
  const good = messageOf(ana);
  const value = packAccount(account(ana));
  const junk = [
    new Uint8Array(),
    good.subarray(0, -1),
    good.map((byte, at) => (at === 99 ? byte ^ 1 : byte)),
    writeMessage({ roomKey: ana.roomKey, pass: newSecret() }, "topic", value),
    writeMessage(host(SMALL), "topic", value),
    writeMessage(ana, "another topic", value),
    writeMessage(ana, "topic", [...value.slice(0, -1), [null, "x".repeat(MOST_BYTES)]]),
    ...value.map((_, at) => writeMessage(ana, "topic", Object.assign([...value], { [at]: -1 }))),
    seal(ana, "topic", Uint8Array.of(0xdd, 0x7f, 0xff, 0xff, 0xff)),
  ];
  for (const bytes of junk) assertRefused(ben, () => deliver(bytes, ben), Error);
  deliver(good, ben);
  assert.equal(movesOf(ben), "Sa1");
});

test("a message shows neither names nor moves, nor does its length", () => {
  const ana = host("26x26 general once", "Anastasia");
  const before = messageOf(ana);
  ana.play("Sz26");
  const after = messageOf(ana);
  assert.equal(after.length, before.length);
  assert.doesNotMatch(Buffer.from(after).toString("latin1"), /Anastasia|Sz26|general/);
  assert.match(JSON.stringify(readMessage(ana, "topic", after)), /Sz26.*Anastasia/);
});

test("the largest possible message is within the limit", () => {
  const rooms = party("26x26 general once players=6");
  const cells = [..."abcdefghijklmnopqrstuvwxyz"].flatMap((column) =>
    Array.from({ length: 26 }, (_, row) => `S${column}${row + 1}`),
  );
  for (const room of rooms) room.rename("字".repeat(24));
  const statements = rooms.map((room) => room.log.statements[room.seat]);
  const value = packAccount({ ...account(rooms[0]), moves: [cells, cells], statements });
  assert.ok(writeMessage(rooms[0], "topic", value).length < 10_000);
});

test("any name arrives as its owner has it", () => {
  const [ana, ben] = party(SMALL);
  for (const name of ["<img src=x>", `${"x".repeat(23)}😀`, "\ud83d", "\ufeff Çağla ", "\0", ""]) {
    ana.rename(name);
    tell(ana, ben);
    assert.deepEqual(ben.names, ana.names);
  }
});
