// How a seat reaches another device, and how its own device keeps the last word on it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { keyOf, newSecret } from "../../../web/page/apart/model/keys.js";
import { signNote } from "../../../web/page/apart/model/lobby.js";
import { accountOf, stepsLost } from "../../../web/page/apart/model/log.js";
import { guest, meet, movesOf, party, playOut, reloaded, tell, view } from "./devices.js";

const TWO = "4x4 general once";

const answer = (room, isYes) => room.answer(room.questions[0].claim, isYes);

/** A new device that has asked for a seat, and had a yes from `room`. Nobody else knows. */
function letIn(room, seat) {
  const device = guest(room);
  device.askFor(seat);
  tell(device, room);
  answer(room, true);
  tell(room, device);
  assert.equal(device.seat, seat);
  return device;
}

const ordersOf = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item) =>
        ordersOf(items.filter((it) => it !== item)).map((rest) => [item, ...rest]),
      );

test("another device plays a seat after a yes from its first device, and nobody else is asked", () => {
  const [ana, ben] = party(TWO);
  playOut([ana, ben], "Sa1");
  const laptop = letIn(ben, 1);
  laptop.play("Sb2");
  meet(laptop, ana, ben);
  for (const room of [ana, ben]) assert.deepEqual([movesOf(room), room.questions], ["Sa1 Sb2", []]);
  assert.deepEqual([laptop.names, ben.seat], [["Ana", "Ben"], 1]);
});

test("after another player's yes it plays at once, and the first device follows on its own yes", () => {
  const [ana, ben] = party(TWO);
  playOut([ana, ben], "Sa1");
  const laptop = letIn(ana, 1);
  playOut([ana, laptop, ben], "Sb2 Sc4");
  assert.deepEqual([movesOf(ana), movesOf(ben), ben.isMyTurn], ["Sa1 Sb2 Sc4", "Sa1", false]);
  assert.equal(reloaded(ben).questions.length, 1);
  answer(ben, true);
  assert.deepEqual([movesOf(ben), ben.isMyTurn, ben.questions], ["Sa1 Sb2 Sc4", true, []]);
});

test("a seat's no undoes all that an opponent's second device did, in any order of messages", () => {
  const [ana, ben] = party(TWO);
  playOut([ana, ben], "Sa1 Sb2 Sc4");
  const double = letIn(ana, 1);
  const reports = [ana.report];
  double.end("resign");
  double.rematch();
  double.play("Sd1");
  meet(double, ana);
  const { game } = ana;
  reports.push(ana.report);
  tell(ana, ben);
  const asked = reloaded(ben);
  answer(asked, false);
  reports.push(asked.report);

  for (const order of ordersOf(reports)) {
    for (const room of [reloaded(ana), guest(ben)]) {
      for (const report of order) room.receive(report);
      assert.deepEqual(view(room), view(ben));
    }
  }
  meet(asked, ana, double, ben);
  assert.deepEqual([double.seat, ben.isMyTurn, movesOf(ana)], [null, true, "Sa1 Sb2 Sc4"]);
  assert.equal(stepsLost(game, ana.table.log), 1, "so that the page keeps what was undone");

  double.askFor(1);
  tell(double, ana);
  answer(ana, true);
  meet(ana, double, ben);
  assert.deepEqual([double.seat, ana.questions, ben.questions.length], [null, [], 1]);
});

test("a device that was let in can refuse one that comes after it, and not the other way", () => {
  const [ana] = party(TWO);
  ana.play("Sa1");
  const laptop = letIn(ana, 1);
  tell(laptop, ana);
  const double = letIn(ana, 1);
  double.answer({ key: laptop.key }, false);
  double.end("resign");
  meet(double, ana, laptop);
  answer(laptop, false);
  meet(laptop, ana, double);
  assert.deepEqual([laptop.isMyTurn, double.seat, ana.game.steps], [true, null, ["Sa1"]]);
});

test("a seat is taken back after its own yes too, but that takes back no move", () => {
  const [ana, ben] = party(TWO);
  playOut([ana, ben], "Sa1");
  const laptop = letIn(ben, 1);
  playOut([ana, laptop], "Sb2");
  const tablet = letIn(laptop, 0);
  playOut([tablet, laptop], "Sc4");
  ben.takeSeatBack();
  meet(ben, tablet, laptop);
  assert.deepEqual([laptop.seat, tablet.seat, ben.otherDevices], [null, 0, []]);
  laptop.askFor(0);
  meet(laptop, ben, tablet);
  assert.deepEqual([ben, tablet, laptop].map(movesOf), Array(3).fill("Sa1 Sb2 Sc4"));

  laptop.askFor(1);
  tell(laptop, ben);
  answer(ben, true);
  tell(ben, laptop);
  assert.equal(laptop.isMyTurn, true);
});

test("taking a seat back leaves a device that another player let in to the question", () => {
  const [ana, ben] = party(TWO);
  playOut([ana, ben], "Sa1");
  const laptop = letIn(ana, 1);
  playOut([ana, laptop, ben], "Sb2 Sc4");
  ben.takeSeatBack();
  meet(ben, ana, laptop);
  assert.deepEqual([movesOf(ana), laptop.seat, ben.questions[0].isLetIn], ["Sa1 Sb2 Sc4", 1, true]);
});

test("a seat stays taken back, however many others another player turns away", () => {
  const [ana, ben] = party(TWO);
  playOut([ana, ben], "Sa1");
  const laptop = letIn(ben, 1);
  playOut([ana, laptop, ben], "Sb2");
  ben.takeSeatBack();
  tell(ben, ana);
  for (let count = 0; count < 13; count++) ana.answer({ key: keyOf(newSecret()) }, false);
  meet(ana, ben, laptop);
  assert.deepEqual([laptop.seat, ben.otherDevices, movesOf(ana)], [null, [], "Sa1 Sb2"]);
});

test("a stranger's own devices cannot crowd a player's out, and so wipe the game", () => {
  const [ana] = party(TWO);
  ana.play("Sa1");
  const laptop = letIn(ana, 1);
  playOut([ana, laptop], "Sb2");
  const stranger = newSecret();
  const player = keyOf(stranger);
  const backdated = (secret, body) => signNote(ana.scope, secret, body, []);
  const clock = test.mock.method(Date, "now", () => 1);
  const notes = Array.from({ length: 12 }, newSecret).flatMap((secret) => [
    backdated(secret, { kind: "claim", name: "", present: true, player }),
    backdated(stranger, { kind: "answer", device: keyOf(secret), player }),
  ]);
  clock.mock.restore();
  ana.receive({ notes, account: accountOf(ana.opening) });
  assert.deepEqual([movesOf(ana), ana.seatOfDevice(laptop.key)], ["Sa1 Sb2", 1]);
});

test("a no ends the question for everyone, and it can be asked again", () => {
  const [ana, ben] = party(TWO);
  const other = guest(ana);
  other.askFor(1);
  assert.deepEqual(guest(other).questions, []);
  tell(other, ana);
  answer(ana, false);
  meet(ana, ben, other);
  assert.deepEqual([other.seat, other.isAsking, ben.questions], [null, false, []]);
  other.askFor(1);
  tell(other, ana);
  assert.equal(ana.questions.length, 1);
});
