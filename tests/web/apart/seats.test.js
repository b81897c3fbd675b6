// Who gets a seat, who keeps it, and how it reaches another device.

import assert from "node:assert/strict";
import { test } from "node:test";
import { signNote } from "../../../web/page/apart/model/lobby.js";
import { signStatement } from "../../../web/page/apart/model/log.js";
import { Room } from "../../../web/page/apart/model/room.js";
import { positionOf } from "../../../web/page/apart/model/series.js";
import { engine, guest, host, meet, movesOf, party, playOut, reloaded, tell } from "./devices.js";

const TWO = "4x4 general once";
const THREE = `${TWO} players=3`;
const seatsOf = (...rooms) => rooms.map(({ seat }) => seat);

test("opening an invitation takes no seat, and seats fill in order of arrival", () => {
  const ana = host(THREE);
  const looker = guest(ana);
  const ben = guest(looker, "Ben");
  const cem = guest(ben, "Cem");
  const dia = guest(cem, "Dia");
  assert.deepEqual(seatsOf(looker, ben, cem, dia), [null, 1, 2, null]);
  meet(dia, ana, ben, cem, looker);
  assert.deepEqual(seatsOf(ana, looker, ben, cem, dia), [0, null, 1, 2, null]);
  assert.deepEqual(looker.names, ["Ana", "Ben", "Cem"]);
});

test("a guest who joins before hearing of the host takes no seat blindly", () => {
  const ana = host(TWO);
  const ben = new Room(engine, ana.ticket);
  ben.join("Ben");
  assert.deepEqual([ben.seat, ben.isQueueing], [null, true]);
  tell(ana, ben);
  assert.deepEqual([ben.seat, ben.isQueueing], [1, false]);
});

test("guests play while the host is away, and the host then seats them as they sat", () => {
  const ana = host(THREE);
  ana.play("Sa1");
  const ben = guest(ana, "Ben");
  const cem = guest(ben, "Cem");
  playOut([ben, cem], "Sb2 Sc4");
  tell(cem, ana);
  assert.deepEqual([ana.isMyTurn, ana.table.confirmed], [true, [ana.key, ben.key, cem.key]]);
});

test("of two guests who take one seat at once, the host's seating keeps one", () => {
  for (const first of [0, 1]) {
    const ana = host(TWO);
    ana.play("Sa1");
    const guests = [guest(ana, "Ben"), guest(ana, "Cem")];
    const moves = ["Sb2", "Sc3"];
    for (const [at, room] of guests.entries()) room.play(moves[at]);
    tell(guests[first], ana);
    meet(...guests, ana);
    assert.deepEqual(seatsOf(guests[first], guests[1 - first]), [1, null]);
    assert.deepEqual([ana, ...guests].map(movesOf), Array(3).fill(`Sa1 ${moves[first]}`));
  }
});

test("the host can free a seat until its player has moved, and nobody gets it unasked", () => {
  const ana = host(TWO);
  const [ben, cem] = [guest(ana, "Ben"), guest(ana, "Cem")];
  meet(ana, ben, cem);
  playOut([ana, ben, cem], "Sa1");
  assert.deepEqual([ben.canFree(0), cem.canFree(1), ana.canFree(0)], [false, false, false]);
  ana.free(1);
  meet(ana, ben, cem);
  assert.deepEqual(
    [seatsOf(ben, cem), ana.names],
    [
      [null, null],
      ["Ana", ""],
    ],
  );
  cem.join("Cem");
  cem.play("Sb2");
  meet(ana, ben, cem);
  assert.deepEqual([cem.seat, ana.canFree(1), cem.canFree(1)], [1, false, false]);
});

test("a move that crosses the freeing of its seat keeps the seat", () => {
  const [ana, ben] = party(TWO);
  playOut([ana, ben], "Sa1");
  ben.play("Sb2");
  ana.free(1);
  meet(ben, ana);
  assert.deepEqual([ben.seat, movesOf(ana), movesOf(reloaded(ana))], [1, "Sa1 Sb2", "Sa1 Sb2"]);
});

test("a guest can leave a seat, and the next can take it while the host is away", () => {
  const [ana, ben] = party(TWO);
  playOut([ana, ben], "Sa1");
  ben.free(1);
  const cem = guest(ben, "Cem");
  cem.play("Sb2");
  meet(cem, ana, ben);
  assert.deepEqual([seatsOf(ben, cem), movesOf(ana)], [[null, 1], "Sa1 Sb2"]);
});

test("whoever holds the invitation can neither move in a taken seat nor seat anyone", () => {
  const [ana, ben] = party(TWO);
  playOut([ana, ben], "Sa1 Sb2 Sc4");
  const thief = guest(ana, "Ben");
  const { notes, account } = thief.report;
  const steps = [...account.moves[0], "Od1"];
  const position = positionOf({ heading: account.heading, steps }, steps.length);
  const unsigned = { number: 0, count: steps.length, position, serial: 99, name: "Ben" };
  const statements = [account.statements[0], signStatement(ana.scope, 1, thief.secret, unsigned)];
  const stolen = { ...account, moves: [steps], statements };
  const seating = (by) =>
    signNote(
      ana.scope,
      by.secret,
      { kind: "seating", seats: [ana.key, thief.key], since: 0 },
      notes,
    );
  const yes = { kind: "answer", device: thief.key, player: ben.key };
  thief.askFor(1);
  const vouched = [
    ...thief.report.notes,
    signNote(ana.scope, thief.secret, yes, thief.report.notes),
  ];

  for (const room of [ana, ben]) {
    assert.throws(() => room.receive({ notes: [seating(thief)], account: stolen }), /host/);
    for (const lobby of [notes, [], vouched]) room.receive({ notes: lobby, account: stolen });
  }
  ben.receive({ notes: [seating(ana)], account });
  for (const room of [ana, ben]) {
    assert.deepEqual([room.players, movesOf(room)], [[ana.key, ben.key], "Sa1 Sb2 Sc4"]);
  }
});

test("a crowd of latecomers does not make the messages grow without end", () => {
  const [ana, ben] = party(TWO);
  for (let count = 0; count < 12; count++) tell(guest(ben, "Late"), ana);
  assert.deepEqual([ana.report.notes.length, ana.names], [10, ["Ana", "Ben"]]);
});
