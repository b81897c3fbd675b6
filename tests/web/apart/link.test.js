// A room as a link: what it carries, and what chats and people may do to it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { findLink, writeLink } from "../../../web/engine/index.js";
import { invitation, readLink, seatLink, turnLink } from "../../../web/page/apart/carriers/link.js";
import { Room } from "../../../web/page/apart/model/room.js";
import { engine, host, movesOf, party, playOut, tell, view } from "./devices.js";

/** Opens a link on a device, or on a new one. */
async function open(link, room) {
  const { ticket, account } = await readLink(engine, link);
  room ??= new Room(engine, ticket);
  room.admit(ticket);
  assert.equal(account && room.receive(account), undefined);
  return room;
}

test("three friends play a series by links alone, each sent to the next mover", async () => {
  const rooms = [host("3x2 general per-line players=3 word=OSO start=O--/--- mover=2")];
  let holder = rooms[0];
  const pass = async () => {
    const link = await turnLink(holder);
    assert.match(link, /^#play(-[a-z\d]+)+$/i);
    const { seat } = (await readLink(engine, link)).ticket;
    rooms[seat] = await open(link, rooms[seat]);
    assert.deepEqual(view(rooms[seat]), view(holder));
    holder = rooms[seat];
  };
  for (let game = 0; game < 4; game++) {
    for (const move of ["Sb1", "Oc1", "Sa2", "Sb2", "Sc2"]) {
      if (!holder.isMyTurn) await pass();
      holder.play(move);
    }
    holder.rematch();
  }
  await pass();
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
  assert.ok(lengths[0] < 560, `${lengths[0]} characters`);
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
    await assert.rejects(open(await writeLink(record, { name: "play", payload })), /sign/);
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
    assert.deepEqual(view(room), view(ana));
  });
  await fc.assert(property, { seed: 13, numRuns: 150 });
});

test("a watcher's link holds no pass, and only a seat's own link holds its secret", async () => {
  const [ana] = party("4x4 general once");
  const ticketOf = async (link) => (await readLink(engine, await link)).ticket;
  const { terms, roomKey, pass, secret } = ana;
  const common = { terms, roomKey, pass, secret: null };
  assert.deepEqual(await ticketOf(invitation(ana, null)), { ...common, pass: null, seat: null });
  assert.deepEqual(await ticketOf(invitation(ana, 1)), { ...common, seat: 1 });
  assert.deepEqual(await ticketOf(turnLink(ana)), { ...common, seat: 1 });
  assert.deepEqual(await ticketOf(seatLink(ana)), { ...common, seat: 0, secret });
});

test("a seat that moves by its own link raises no question on any device", async () => {
  const rooms = party("4x4 general once players=3");
  playOut(rooms, "Sa1 Sa2 Sa3");
  const laptop = await open(await seatLink(rooms[0]));
  laptop.play("Sa4");
  for (const room of rooms) assert.equal(tell(laptop, room), undefined);
  assert.deepEqual(rooms.map(movesOf), Array(3).fill("Sa1 Sa2 Sa3 Sa4"));
});

test("a link and a stored room of format 1 keep opening", async () => {
  const sample = JSON.parse(
    readFileSync(new URL("samples/format-1.json", import.meta.url), "utf8"),
  );
  assert.deepEqual(view(await open(sample.link)), sample.view);
  assert.deepEqual(view(await open(sample.link, new Room(engine, sample.room))), sample.view);
});
