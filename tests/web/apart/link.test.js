// A room as a link: what it carries, and what chats and people may do to it.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { findLink, writeLink } from "../../../web/engine/index.js";
import { invitation, readLink, seatLink, turnLink } from "../../../web/page/apart/carriers/link.js";
import { isRivalGame, isSplitFor, splitOff } from "../../../web/page/apart/model/split.js";
import { engine, host, movesOf, open, party, playOut, tell, view } from "./devices.js";

test("three friends play a series by links alone, each sent to the next mover", async () => {
  const rooms = [host("3x2 general per-line players=3 word=OSO start=O--/--- mover=2")];
  let holder = rooms[0];
  const pass = async () => {
    const link = await turnLink(holder);
    assert.match(link, /^#play(-[a-z\d]+)+$/i);
    const seat = holder.mover;
    rooms[seat] = await open(link, rooms[seat]);
    assert.deepEqual(view(rooms[seat]), view(holder));
    rooms[seat].join(`Friend ${seat}`);
    holder = rooms[seat];
  };
  for (let game = 0; game < 4; game++) {
    for (const move of ["Sb1", "Oc1", "Sa2", "Sb2", "Sc2"]) {
      if (!holder.isMyTurn) await pass();
      holder.play(move);
    }
    holder.rematch();
  }
  assert.deepEqual(holder.game.heading.wins, [1, 1, 2]);
});

test("a link does not grow with the series", async () => {
  const rooms = party("3x1 general once");
  const lengths = [];
  for (let game = 0; game < 6; game++) {
    playOut(rooms, "Sa1 Ob1");
    lengths.push((await turnLink(rooms[0])).length);
    playOut(rooms, "Sc1");
    rooms[0].rematch();
    tell(rooms[0], rooms[1]);
  }
  assert.equal(new Set(lengths).size, 1);
  assert.ok(lengths[0] < 760, `${lengths[0]} characters`);
});

test("a link opens among words, and never when it is cut", async () => {
  const [ana] = party("6x6 general once");
  ana.play("Sa1");
  const link = `https://example.org/sos/${await turnLink(ana)}`;
  for (const text of [`Your turn: ${link} good luck`, `(${link}).`, `"${link}"!`, `<${link}>`]) {
    assert.equal(movesOf(await open(text)), "Sa1");
  }
  for (let end = link.indexOf("6x6"); end < link.length; end++) {
    await assert.rejects(open(link.slice(0, end)), { code: "bad-link" });
  }
});

test("a link whose moves were edited is refused, even with a right check", async () => {
  const [ana, ben] = party("4x4 general once");
  playOut([ana, ben], "Sa1 Sa2 Sa3");
  const { payload } = await findLink(await turnLink(ana));
  for (const record of [
    "4x4 Oa1 Sa2 Sa3",
    "4x4 Sa1 Sa2",
    "4x4 Sa1 Sa2 Sa3 Sa4",
    "5x5 Sa1 Sa2 Sa3",
  ]) {
    await assert.rejects(open(await writeLink(record, { name: "play", payload })), /sign|forged/);
  }
});

test("no change to a payload yields other moves or names", async () => {
  const [ana] = party("4x4 general once");
  ana.play("Sa1");
  const { payload } = await findLink(await turnLink(ana));
  const change = fc.tuple(fc.nat(payload.length - 1), fc.nat(255));
  const property = fc.asyncProperty(change, async ([at, byte]) => {
    const altered = payload.map((old, index) => (index === at ? byte : old));
    const link = await writeLink(ana.game.state.record, { name: "play", payload: altered });
    const room = await open(link).catch(() => ana);
    assert.equal(movesOf(room), "Sa1");
    assert.ok(room.names.every((name, seat) => [ana.names[seat], ""].includes(name)));
  });
  await fc.assert(property, { seed: 13, numRuns: 150 });
});

test("only the link that moves a seat gives one", async () => {
  const rooms = party("4x4 general once players=3");
  playOut(rooms, "Sa1 Sa2 Sa3");
  const links = [invitation, turnLink].flatMap((write) => rooms.map(write));
  for (const link of links) assert.equal((await open(await link)).seat, null);
  const laptop = await open(await seatLink(rooms[0]));
  laptop.play("Sa4");
  for (const room of rooms) tell(laptop, room);
  assert.deepEqual(rooms.map(movesOf), Array(3).fill("Sa1 Sa2 Sa3 Sa4"));
});

test("an invitation says who invites and to what", async () => {
  const ana = host("5x4 simple once", { timer: 10 });
  const { ticket, from } = await readLink(engine, await invitation(ana));
  assert.deepEqual([ticket, from], [ana.ticket, "Ana"]);
});

test("a resignation and an early finish travel by link", async () => {
  for (const how of ["resign", "finish"]) {
    const [ana, ben] = party("4x1 general once");
    playOut([ana, ben], "Ob1 Oc1");
    ben.end(how);
    assert.deepEqual(view(await open(await turnLink(ben), ana)), view(ben));
    assert.ok(ana.game.state.over);
  }
});

test("a second answer to an invitation becomes a game of its own", async () => {
  const ana = host("4x4 general once", { live: false });
  ana.play("Sa1");
  const [ben, cem] = [await open(await invitation(ana)), await open(await invitation(ana))];
  const answer = async (room, name, move) => {
    room.join(name);
    room.play(move);
    const { report } = await readLink(engine, await turnLink(room));
    ana.receive(report);
    return report;
  };
  assert.equal(splitOff(ana, await answer(ben, "Ben", "Sb2")), undefined);
  const late = await answer(cem, "Cem", "Sc3");
  const split = splitOff(ana, late);
  const rivalsOf = (room) => [ana, ben, cem].map((other) => isRivalGame(room, other));
  assert.deepEqual([ana, cem].map(rivalsOf), [
    [false, false, false],
    [true, true, false],
  ]);
  assert.equal(splitOff(ana, late).id, split.id);
  assert.deepEqual([ana.names, movesOf(ana)], [["Ana", "Ben"], "Sa1 Sb2"]);
  assert.deepEqual([split.names, movesOf(split)], [["Ana", "Cem"], "Sa1 Sc3"]);

  split.play("Sd4");
  const cemGoesOn = await open(await turnLink(split));
  await open(await turnLink(ana), ben);
  assert.deepEqual([isSplitFor(cemGoesOn, cem), isSplitFor(cemGoesOn, ben)], [true, false]);
  cemGoesOn.keyring.add(cem.secret);
  cemGoesOn.play("Sd1");
  assert.equal(movesOf(await open(await turnLink(cemGoesOn), split)), "Sa1 Sc3 Sd4 Sd1");
});
