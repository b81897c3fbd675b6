// The moves of a room: whose they are, what ends a game, and what is refused.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readMessage, writeMessage } from "../../../web/page/apart/carriers/message.js";
import * as wire from "../../../web/page/apart/carriers/wire.js";
import { seal } from "../../../web/page/apart/model/keys.js";
import { signStatement } from "../../../web/page/apart/model/log.js";
import { positionOf } from "../../../web/page/apart/model/series.js";
import {
  deliver,
  guest,
  host,
  meet,
  messageOf,
  movesOf,
  party,
  playOut,
  reloaded,
  tell,
  view,
} from "./devices.js";

const account = (room) => room.report.account;
const SMALL = "3x2 general once";
const SECOND_WINS = "Sa1 Sa2 Sb2 Sc2 Ob1 Sc1";

/** What a dishonest device can send: any moves and tally, with its own signature for all of it. */
function forgery(room, moves, heading = room.game.heading) {
  const list = moves.split(" ").filter(Boolean);
  const statements = [...room.table.log.statements];
  statements[room.seat] = signStatement(room.scope, room.seat, room.secret, {
    number: heading.number,
    count: list.length,
    position: positionOf({ heading, steps: list }, list.length),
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
  const watcher = guest(ana);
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
  assert.deepEqual(ana.table.log.games[0].state.scores, [0, 1]);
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
  const refuse = (forged, cause) =>
    assertRefused(ben, () => ben.receive({ notes: [], account: forged }), cause);
  refuse(forgery(ana, "Sa1 Sa2 resign1"), /not signed for/);
  refuse(forgery(ana, "Sa1 Sa2 finish0"), { code: "not-settled" });
  refuse(forgery(ana, "Sa1 Sa2 Sb2 Sc2"), /not signed for/);
  refuse(forgery(ana, "Oa1 Sa2 Sb2"), /signed for other moves/);
  refuse(forgery(ana, "Sa1 Sa2 Oa2"), { code: "cell-taken" });
  refuse(forgery(ana, "", { ...ana.game.heading, wins: [9, 0] }), /tally/);
  refuse(forgery(ana, "", { ...ana.game.heading, number: 9, wins: [9, 0] }), /tally/);
  refuse({ ...account(ana), moves: [["Sa1", "Sa2"], []] }, /unfinished/);
  const [own, other] = ana.table.log.statements;
  refuse({ ...account(ana), statements: [own, { ...other, name: "Loser" }] }, /false/);
  refuse({ ...account(ana), statements: [own, own] }, /false/);
  refuse({ ...account(ana), statements: [own] }, /missing/);
});

test("a signature from another room is worth nothing", () => {
  const [ana] = party(SMALL);
  const [, other] = party(SMALL);
  ana.play("Sa1");
  assertRefused(other, () => other.receive({ notes: [], account: account(ana) }), /false/);
});

test("a move that another player has seen cannot be taken back, even for a longer line", () => {
  const [ana, ben] = party("4x4 general once");
  playOut([ana, ben], "Sa1 Ob1");
  const cheat = reloaded(ana);
  playOut([ana, ben], "Sd4");
  for (const move of ["Sc1", "Oc3"]) cheat.play(move);
  meet(ben, cheat, ana);
  assert.deepEqual([ana, ben, cheat].map(movesOf), Array(3).fill("Sa1 Ob1 Sd4"));
});

test("of two tabs that move at once, the move that arrives first stands", () => {
  for (const first of [0, 1]) {
    const [ana, ben] = party(SMALL);
    const tabs = [ana, reloaded(ana)];
    const moves = ["Sa1", "Oc2"];
    for (const [at, tab] of tabs.entries()) tab.play(moves[at]);
    tell(tabs[first], ben);
    meet(...tabs, ben);
    assert.deepEqual([...tabs, ben].map(movesOf), Array(3).fill(moves[first]));
  }
});

test("a resignation stands against a move that crosses it, and counts in the tally", () => {
  const [ana, ben] = party(SMALL);
  playOut([ana, ben], "Sa1");
  ana.end("resign");
  ben.play("Sc2");
  meet(ben, ana);
  for (const room of [ana, ben]) assert.equal(room.game.state.record, `${SMALL} Sa1 resigned=1`);
  ben.rematch();
  ben.end("resign");
  ben.rematch();
  tell(ben, ana);
  assert.deepEqual(ana.game.heading.wins, [1, 1]);
  assert.throws(() => guest(ana).end("resign"), /watcher/);
  assert.throws(() => party("4x4 general once players=3")[0].end("resign"), Error);
});

test("either player can finish a game with no line left, and no other game", () => {
  const [ana, ben] = party("4x1 general once");
  assertRefused(ana, () => ana.end("finish"), { code: "not-settled" });
  playOut([ana, ben], "Ob1 Oc1");
  ben.end("finish");
  tell(ben, ana);
  assert.deepEqual([ana.game.state.over, ana.game.state.draw], [true, true]);
  assert.deepEqual(view(ana), view(ben));
});

test("what a stranger or the broker writes is refused", () => {
  const [ana, ben] = party(SMALL);
  ana.play("Sa1");
  const good = messageOf(ana);
  const { roomKey } = ana.ticket;
  const [[notes, log], keys] = wire.report.pack(ana.report);
  const junk = [
    new Uint8Array(),
    good.subarray(0, -1),
    good.map((byte, at) => (at === 99 ? byte ^ 1 : byte)),
    messageOf(host(SMALL), ana.report),
    writeMessage(roomKey, "another topic", [[notes, log], keys]),
    writeMessage(roomKey, "topic", [[notes, log], []]),
    writeMessage(roomKey, "topic", "x".repeat(wire.MOST_BYTES)),
    ...log.map((_, at) =>
      writeMessage(roomKey, "topic", [[notes, Object.assign([...log], { [at]: -1 })], keys]),
    ),
    seal(roomKey, "topic", Uint8Array.of(0xdd, 0x7f, 0xff, 0xff, 0xff)),
  ];
  for (const bytes of junk) assertRefused(ben, () => deliver(bytes, ben), Error);
  deliver(good, ben);
  assert.equal(movesOf(ben), "Sa1");
});

test("a message shows neither names nor moves, nor does its length", () => {
  const ana = host("26x26 general once");
  ana.rename("Anastasia");
  const before = messageOf(ana);
  ana.play("Sz26");
  const after = messageOf(ana);
  assert.equal(after.length, before.length);
  assert.doesNotMatch(Buffer.from(after).toString("latin1"), /Anastasia|Sz26|general/);
  assert.match(JSON.stringify(readMessage(ana.ticket.roomKey, "topic", after)), /Sz26.*Anastasia/);
});

test("the largest possible message is within the limit", () => {
  const [ana] = party("26x26 general once players=6");
  const cells = [..."abcdefghijklmnopqrstuvwxyz"].flatMap((column) =>
    Array.from({ length: 26 }, (_, row) => `S${column}${row + 1}`),
  );
  const name = "字".repeat(24);
  const claim = { ...ana.report.notes.find(({ kind }) => kind === "claim"), name };
  const notes = Array.from({ length: 64 }, (_, at) => ({
    ...claim,
    key: `${at}`.padStart(64, "0"),
  }));
  const statements = account(ana).statements.map((statement) => ({ ...statement, name }));
  const report = { notes, account: { ...account(ana), moves: [cells, cells], statements } };
  assert.ok(messageOf(ana, report).length < 22_000);
});

test("any name arrives as its owner has it", () => {
  const [ana, ben] = party(SMALL);
  for (const name of ["<img src=x>", `${"x".repeat(23)}😀`, "\ud83d", "\ufeff Çağla ", "\0", ""]) {
    ana.rename(name);
    tell(ana, ben);
    assert.deepEqual(ben.names, ana.names);
  }
});
